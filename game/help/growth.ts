import type { Game } from "@/game/game.ts";
import { presetOf } from "@/game/modes.ts";
import { cardCount } from "@/game/options.ts";
import type { Result } from "@/game/result.ts";

// Misses per pair. Up to the first value the board grows, and past the second it shrinks.
const FEW_MISSES = 1;
const MANY_MISSES = 3;

/**
 * Returns the number of pairs for the next game, from the mode's `ladder`, limited to what the deck
 * holds.
 */
export function pairsAfter({ options, seats }: Game, result: Result, held: number): number {
  const { pairs, extra, planes, turns, mode } = options;
  const rungs = (presetOf(mode).ladder ?? []).filter((rung) => {
    return rung + Number(extra) <= held && cardCount({ pairs: rung, extra }) % planes === 0;
  });
  // A turn limit suits only the size for which it was chosen, so such a board does not change.
  if (!result.cleared || turns > 0) return pairs;
  const misses = result.turns.filter(({ seat, matched }) => !matched && !seats[seat].computer);
  if (misses.length <= pairs * FEW_MISSES) return rungs.find((rung) => rung > pairs) ?? pairs;
  if (misses.length <= pairs * MANY_MISSES) return pairs;
  return rungs.findLast((rung) => rung < pairs) ?? pairs;
}
