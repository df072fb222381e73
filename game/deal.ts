import type { Deal, Face, Pair } from "./game.ts";
import { presetOf } from "./modes.ts";
import { GAME_LIMITS, type Options } from "./options.ts";
import { type Random, sample, shuffled } from "./random.ts";

/** Deals uniformly from a deck, which must hold enough pairs that can be told apart. */
export function dealFrom(deck: readonly Pair[], options: Options, random: Random): Deal {
  const pairs = drawPairs(deck, options.pairs + (options.extra ? 1 : 0), random);
  const cards = Array.from({ length: options.pairs * 2 }, (_, card) => card);
  if (options.extra) cards.push(options.pairs * 2 + random(2));
  const shown = presetOf(options.mode).captions ? pairs.map(captioned) : pairs;
  return { pairs: shown, cards: shuffled(cards, random) };
}

/**
 * Keeps the first pairs, up to `most`, skipping any with a card that looks the same as a card of a
 * kept pair.
 */
export function distinctPairs(deck: readonly Pair[], most: number = Infinity): Pair[] {
  const taken = new Set<string>();
  const kept: Pair[] = [];
  for (const pair of deck) {
    const readings = pair.map(readingOf);
    if (readings.some((reading) => taken.has(reading))) continue;
    for (const reading of readings) taken.add(reading);
    if (kept.push(pair) === most) break;
  }
  return kept;
}

/** Counts the pairs that a deck can deal together, up to the largest game and its extra card. */
export function pairsHeldBy(deck: readonly Pair[]): number {
  return distinctPairs(deck, GAME_LIMITS.pairs + 1).length;
}

// Only identical pictures get captions. In other pairs, the caption would give the match away.
function captioned(pair: Pair): Pair {
  const [face] = pair;
  return pair.length === 1 && face.picture && face.text ? [{ ...face, captioned: true }] : pair;
}

/**
 * Returns a key that is equal for two cards that look the same. Two photos of one person have
 * different keys.
 */
export function readingOf({ picture, text, sound }: Face): string {
  return picture ?? (text ? `"${text.toLowerCase()}"` : `sound ${sound}`);
}

function drawPairs(deck: readonly Pair[], count: number, random: Random): Pair[] {
  const drawn = distinctPairs(shuffled(deck, random), count);
  // In a random order, more pairs may be skipped than in the deck's own order, which is known to
  // give enough.
  return drawn.length === count ? drawn : sample(distinctPairs(deck), count, random);
}
