import { type Pair, pairOf } from "@/game/game.ts";
import { blamedPairs, isMiss, sharedReadings } from "@/game/misses.ts";
import { finalTable, tableAt } from "@/game/table.ts";
import { isExercise, type StoredGame } from "./stored_game.ts";

/**
 * Returns the pair that a pupil or a learner has just missed in a face-up round, with its two cards to point at.
 * It is shown until their next pick.
 */
export function correctionAt(
  game: StoredGame,
  now: number,
): { correction: Pair; hints: number[] } | undefined {
  if (!isExercise(game) || game.options.faces !== "up") return;
  const [{ phase }, last] = [tableAt(game, now), finalTable(game).played.at(-1)];
  if ((phase !== "pause" && phase !== "first") || !last || !isMiss(last)) return;
  const [pair] = blamedPairs(game, last, game.round?.shared ?? sharedReadings(game.pairs));
  if (pair === undefined) return;
  const hints = [...game.cards.keys()].filter((card) => pairOf(game, card) === pair);
  return { correction: game.pairs[pair], hints };
}
