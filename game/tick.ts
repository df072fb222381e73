import { computerPick } from "./computer/computer.ts";
import { knowledgeOf } from "./computer/knowledge.ts";
import type { Game } from "./game.ts";
import { MOVE } from "./log.ts";
import type { Random } from "./random.ts";
import { stampOf } from "./stamp.ts";
import { COMPUTER_PACE, endOfWait, isPicking, logged, type Table, tableAt } from "./table.ts";

/** Returns when the turn clock runs out on a person's turn or a manual pause, or Infinity. */
export function deadline(game: Game, table: Table): number {
  const { clock, pause } = game.options;
  const held = table.phase === "pause" && pause === "manual";
  const thinking = isPicking(table) && !game.seats[table.active].computer;
  return clock > 0 && (held || thinking) ? table.since + clock * 1000 : Infinity;
}

/** Returns when something next happens without a person doing it, or Infinity. */
export function dueAt(game: Game, table: Table): number {
  if (game.breakSince !== undefined) return Infinity;
  if (isComputersPick(game, table)) return table.changedAt + COMPUTER_PACE;
  return Math.min(endOfWait(game, table), deadline(game, table));
}

/**
 * Returns the moment until which a tick is held, or Infinity. `seen` is the stamp of the board that
 * sent it.
 */
export function awaitedAt(game: Game, now: number, seen: number = Infinity): number {
  const table = tableAt(game, now);
  // A tick that arrives after its pause has ended is answered at once, and not held for the next
  // turn clock.
  const late = seen < stampOf(game, table) && deadline(game, table) < Infinity;
  return late ? now : dueAt(game, table);
}

/** Logs the one thing that is due, a computer's pick or a turn clock's end, if there is one. */
export function tick(game: Game, now: number, random: Random): { game: Game } {
  const table = tableAt(game, now);
  if (dueAt(game, table) > now) return { game };
  if (!isComputersPick(game, table)) return { game: logged(game, MOVE.timeout, now) };
  const card = computerPick(knowledgeOf(game, table), game.options.level, random);
  return { game: logged(game, card, now) };
}

function isComputersPick(game: Game, table: Table): boolean {
  return isPicking(table) && game.seats[table.active].computer === true;
}
