import { equal } from "node:assert/strict";
import { ms, ratio, type Row } from "@/scripts/bench/report.ts";
import { alternate } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";

const ROUNDS = 41;
const TEXT = Array.from({ length: 20 }, (_, line) => `word ${line}\tWort ${line}`).join("\n");

/** Measures how the time to show a player's shelf grows with the number of their decks. */
export async function shelf(): Promise<Row[]> {
  using folder = scratch();
  await using server = await startServer(folder.databases.sqlite, UNLIMITED);
  const { many, few } = await alternate(ROUNDS, {
    many: await shelfOf(server, 400),
    few: await shelfOf(server, 40),
  });
  return [["A shelf of 400 decks against 40", ratio(many.time, few.time, ms)]];
}

// Makes the decks, and returns the function that times one view of them.
async function shelfOf(server: Server, decks: number): Promise<() => Promise<{ time: number }>> {
  const owner = new Client(server.origin);
  for (let week = 1; week <= decks; week++) {
    await owner.create("/decks", { title: `Week ${week}`, text: TEXT });
  }
  return async () => {
    const began = performance.now();
    const page = await owner.get("/me/decks");
    const time = performance.now() - began;
    equal(page.match(/ data-deck=/g)?.length, decks);
    return { time };
  };
}
