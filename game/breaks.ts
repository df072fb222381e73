import type { Game } from "./game.ts";
import { afterBreak } from "./log.ts";
import type { Outcome } from "./play.ts";
import { isInPlay } from "./table.ts";

/** Tells whether a game is ranked against others, or played with them on other devices. */
export function isRanked({ options, daily, round, entry }: Game): boolean {
  return options.online || daily !== undefined || round !== undefined || entry === true;
}

/** Covers the board and stops every clock, unless the game is ranked or decided. */
export function takeBreak(game: Game, now: number): Outcome {
  if (game.breakSince !== undefined || isRanked(game) || !isInPlay(game)) return { game };
  return { game: { ...game, breakSince: now, edits: game.edits + 1 } };
}

/** Goes on from the very moment at which a break began. */
export function endBreak(game: Game, now: number): Outcome {
  return { game: afterBreak(game, now) };
}
