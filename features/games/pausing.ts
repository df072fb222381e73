import { afterBreak } from "@/game/log.ts";
import type { Outcome } from "@/game/play.ts";
import { isInPlay } from "@/game/table.ts";
import type { StoredGame } from "./stored_game.ts";

/** Tells whether a game is ranked against others, or played with them on other devices. */
export function isRanked({ options, daily, round, entry }: StoredGame): boolean {
  return options.online || daily !== undefined || round !== undefined || entry === true;
}

/** Covers the board and stops every clock, unless the game is ranked or decided. */
export function takeBreak(game: StoredGame, now: number): Outcome {
  if (game.breakSince !== undefined || isRanked(game) || !isInPlay(game)) return { game };
  return { game: { ...game, breakSince: now, edits: game.edits + 1 } };
}

/** Goes on from the very moment at which a break began. */
export function endBreak(game: StoredGame, now: number): Outcome {
  return { game: afterBreak(game, now) };
}
