import { awayAt } from "./absence.ts";
import type { Game } from "./game.ts";
import type { Table } from "./table.ts";

/** Returns a number that grows with every change that a viewer could see. */
export function stampOf(game: Game, table: Table): number {
  const written = game.edits + game.log.length / 2;
  // Two things change the view without a write: a pause or a preview ends, and the seat that a room
  // waits for comes to count as away.
  const waitOver = table.phase !== "pause" && table.phase !== "preview";
  return written * 4 + (waitOver ? 2 : 0) + (awayAt(game, table) <= table.now ? 1 : 0);
}
