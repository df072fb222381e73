import { readingOf } from "./deal.ts";
import { type Deal, type Pair, pairOf, sideOf } from "./game.ts";
import type { Turn } from "./table.ts";

/** Lists the cards that are in more than one of some pairs, as `readingOf` names them. */
export function sharedReadings(pairs: readonly Pair[]): string[] {
  const readings = pairs.flatMap((pair) => [...new Set(pair.map(readingOf))]);
  return [...new Set(readings.filter((reading, at) => readings.indexOf(reading) !== at))];
}

/** Tells whether a turn showed two cards that do not match. */
export function isMiss({ cards, matched }: Turn): boolean {
  return cards.length === 2 && !matched;
}

/**
 * Returns the pairs that a miss counts against, by their places in the deal. A card that several
 * pairs share, such as the article `die`, counts against none of them.
 */
export function blamedPairs(deal: Deal, { cards }: Turn, shared: readonly string[]): number[] {
  const faceOf = (card: number) => deal.pairs[pairOf(deal, card)][sideOf(deal, card)];
  return cards.filter((card) => !shared.includes(readingOf(faceOf(card))))
    .map((card) => pairOf(deal, card));
}

/** Returns the pairs of a deal that were not right first time, each once. */
export function missedPairs(deal: Deal, turns: Turn[], shared: readonly string[]): number[] {
  return [...new Set(turns.filter(isMiss).flatMap((turn) => blamedPairs(deal, turn, shared)))];
}
