import { pairsOf } from "@/decks/dealing.ts";
import type { Deck } from "@/decks/deck.ts";
import { wordFields } from "@/decks/library.ts";
import { distinctPairs } from "@/game/deal.ts";
import type { Pair } from "@/game/game.ts";
import { type DeckAddress, type Learning, LEARNING_LIMITS, type Today } from "./learning.ts";
import { dueOn, missesOf } from "./schedule.ts";

/** A pair that can be learnt, as it is dealt, with its id in its deck. */
export interface Item {
  id: number;
  pair: Pair;
}

const MAX_HARDEST = 5;

/** Returns the address of a deck. */
export function addressOf(deck: Deck): DeckAddress {
  return { id: deck.id, ...wordFields(deck) };
}

/** Lists the pairs of a deck that have two different sides, in its order. */
export function itemsOf(deck: Deck): Item[] {
  return pairsOf(deck).flatMap((pair, at) =>
    pair.length === 2 ? { id: deck.pairs[at].id, pair } : []
  );
}

/** Tells whether a deck has two such pairs that can be played together. */
export function isLearnable(deck: Deck): boolean {
  return distinctItems(itemsOf(deck), 2).length === 2;
}

/** Returns a learner's progress as it stands against the deck's present pairs. It may be their first. */
export function inStepWith(deck: Deck, stored: Learning | undefined): Learning {
  const held = new Set(itemsOf(deck).map(({ id }) => id));
  const { offset = 0, memories = {} } = stored ?? {};
  const removed = Object.keys(memories).map(Number).filter((id) => !held.has(id));
  return { ...stored, deck: addressOf(deck), offset, memories, total: held.size, removed };
}

/**
 * Chooses the next round: the day's missed pairs, those that are due, and then new ones. A short
 * round is filled with the met pairs that are due soonest. It is empty when the day's work is done.
 */
export function nextItems(items: Item[], { memories }: Learning, today: Today): Item[] {
  const { round, filledTo } = LEARNING_LIMITS;
  const due = ({ id }: Item) => dueOn(memories[id]);
  const met = items.filter(({ id }) => memories[id]).sort((one, other) => due(one) - due(other));
  const missed = met.filter(({ id }) => today.again.includes(id));
  const reviews = distinctItems(
    [...missed, ...met.filter((item) => due(item) <= today.day)],
    round,
  );
  const fresh = items.filter(({ id }) => !memories[id]);
  const room = Math.min(round, reviews.length + today.allowance);
  if (room === 0) return [];
  const chosen = distinctItems([...reviews, ...fresh], room);
  if (chosen.length === 0 || chosen.length >= filledTo) return chosen;
  return distinctItems([...chosen, ...met], filledTo);
}

/** Lists the pairs that have been missed most often. */
export function hardestItems(items: Item[], { memories }: Learning): Item[] {
  const misses = ({ id }: Item) => memories[id] ? missesOf(memories[id]) : 0;
  return items.filter((item) => misses(item) > 0).sort((one, other) => misses(other) - misses(one))
    .slice(0, MAX_HARDEST);
}

/** Lists the pairs of the latest day's work, those that come back soonest first. */
export function itemsOfTheDay(
  items: Item[],
  { memories }: Learning,
  { met, reviewed }: Today,
): Item[] {
  const worked = new Set([...met, ...reviewed]);
  return items.filter(({ id }) => worked.has(id)).sort((one, other) =>
    dueOn(memories[one.id]) - dueOn(memories[other.id])
  );
}

/** Counts the due and new pairs that a day still has after a round. */
export function leftAfter(
  round: Item[],
  items: Item[],
  { memories }: Learning,
  today: Today,
): number {
  const isNew = ({ id }: Item) => !memories[id];
  const rest = items.filter((item) => !round.includes(item));
  const due = rest.filter((item) => !isNew(item) && dueOn(memories[item.id]) <= today.day);
  return due.length +
    Math.min(rest.filter(isNew).length, today.allowance - round.filter(isNew).length);
}

// Pairs that share a text never meet in a round.
function distinctItems(items: Item[], most: number): Item[] {
  const kept = distinctPairs(items.map(({ pair }) => pair), most);
  return kept.map((pair) => items.find((item) => item.pair === pair)!);
}
