import type { Row } from "../report.ts";
import { fullStore } from "./full_store.ts";
import { longGame } from "./long_game.ts";

/** Measures how a pick's cost grows with its game and with the store. */
export async function scale(): Promise<Row[]> {
  return [...await longGame(), ...await fullStore()];
}
