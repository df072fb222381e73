import { type Stars, starsOf } from "@/features/journey/stars.ts";
import type { Result } from "@/game/result.ts";
import { type GameResult, gameResultOf, heldBest, isBetter, mayBeRecord } from "./game_result.ts";
import { type Beaten, isExercise, type StoredGame } from "./stored_game.ts";

/**
 * Returns the previous stars of a level, if this result beats them. A first finish beats nothing.
 */
export function starsBeaten(level: number, result: Result, held: Stars): Beaten | undefined {
  const stars = held[level - 1];
  return stars < starsOf(result) ? { stars } : undefined;
}

/** Returns the best of the same set-up that a player's result improves on, if there was one. */
export function bestBeaten(
  game: StoredGame,
  result: Result,
  player: string,
  bests: GameResult[],
): Beaten | undefined {
  // An exercise is in no history, so it sets no record.
  if (isExercise(game)) return;
  const latest = gameResultOf(game, result, player);
  const held = heldBest(bests, latest);
  if (!held || !mayBeRecord(latest) || !isBetter(latest, held)) return;
  return { pairs: held.pairs, turns: held.turns, milliseconds: held.milliseconds };
}
