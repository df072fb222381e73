import type { Beaten, Game } from "./game.ts";
import type { Stars } from "./journey/journey.ts";
import { starsOf } from "./journey/stars.ts";
import { heldBest, isBetter, mayBeRecord, type Performance, performanceOf } from "./records.ts";
import type { Result } from "./result.ts";

/** Returns the stars that a level's result improves on; a first finish improves on none. */
export function starsBeaten(level: number, result: Result, held: Stars): Beaten | undefined {
  const stars = held[level - 1];
  return stars < starsOf(result) ? { stars } : undefined;
}

/** Returns the best of the same set-up that a player's result improves on, if there was one. */
export function bestBeaten(
  game: Game,
  result: Result,
  player: string,
  bests: Performance[],
): Beaten | undefined {
  // A pupil's round reports to its assignment alone, and sets no record.
  if (game.round) return;
  const latest = performanceOf(game, result, player);
  const held = heldBest(bests, latest);
  if (!held || !mayBeRecord(latest) || !isBetter(latest, held)) return;
  return { pairs: held.pairs, turns: held.turns, milliseconds: held.milliseconds };
}
