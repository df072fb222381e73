import type { Choices } from "@/game/setup.ts";
import { linkFields } from "./fields.ts";

/** The fields of the last game of Little ones and of Gentle, and of the last table at one device. */
export type Favourites = Partial<Record<"little" | "gentle" | "table", Record<string, string>>>;

/** Returns the favourites that some choices make, if they make any. */
export function favouriteIn(choices: Choices): Favourites | undefined {
  const { mode, names, online, players = 1, computers, help = [] } = choices;
  if (online) return;
  if (mode === "gentle") return { gentle: linkFields(choices) };
  const isHelped = help.some((is) => is && is !== "none");
  const isTable = Math.max(players, names.length) > 1 || (isHelped && computers);
  const table = isTable ? { table: linkFields(choices) } : undefined;
  return mode === "little" ? { ...table, little: linkFields(choices) } : table;
}

/** Returns favourites in which Little ones has the board that it has grown or shrunk to. */
export function withLittleBoard(favourites: Favourites = {}, pairs: number): Favourites {
  const { size: _, ...little } = favourites.little ?? {};
  return { ...favourites, little: { ...little, mode: "little", pairs: String(pairs) } };
}
