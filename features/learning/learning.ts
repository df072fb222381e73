import type { Words } from "@/decks/art.ts";
import { DAY } from "@/lib/days.ts";
import { dueOn, graded, isKnown, type Memory } from "./schedule.ts";

/** The new pairs of a day, the most and the fewest pairs of a round, and the most decks of a learner. */
export const LEARNING_LIMITS = { newPairs: 12, round: 6, filledTo: 4, decks: 100 } as const;

/** A deck as its address names it: by its id, and for the library by its languages. */
export type DeckAddress = { id: string } & Words;

/** What a learning round adds to a stored game. */
export interface LearningFields {
  /** Its deck, the id in that deck of each of its pairs, and how many pairs the day has after it. */
  learn?: { deck: DeckAddress; pairs: number[]; left: number };
}

/** A learner's work on one of their own days. Pairs are named by their ids. */
export interface Today {
  /** The day, counted from 1970. */
  day: number;
  /** How many more new pairs are offered. */
  allowance: number;
  /** The pairs that were new, and the others that were graded. */
  met: number[];
  reviewed: number[];
  /** The pairs that were missed, and have not yet been matched with no miss. */
  again: number[];
}

/** One learner's progress in one deck. */
export interface Learning {
  deck: DeckAddress;
  /** The minutes by which the learner's clock is behind UTC. */
  offset: number;
  /** The memory of each pair that has been met, by its id. */
  memories: Record<number, Memory>;
  /** How many pairs the deck had to learn at the last deal, and the met ones that it no longer had. */
  total: number;
  removed: number[];
  today?: Today;
  /** The id of the latest round's game. */
  round?: string;
}

/** What lists show of a `Learning`, without reading all its pairs. */
export interface Summary extends Pick<Learning, "deck" | "offset" | "total"> {
  met: number;
  known: number;
  /** How many pairs fall due on each day. */
  due: Record<number, number>;
  /** The last day of work, and whether new or missed pairs were left on it. */
  day: number;
  unfinished: boolean;
}

/** How a finished round went, by the ids of its pairs. */
export interface RoundResult {
  pairs: number[];
  missed: number[];
  /** The pair that was found last, which elimination gives away. */
  last: number;
}

// A learner has been away if their last work, or the date of a due pair, is more days ago than this.
const AWAY_DAYS = 7;

/** Returns the key under which a deck's progress is stored. */
export function keyOf({ id, words, "front-words": front }: DeckAddress): string {
  return [id, words, front].filter(Boolean).join("_");
}

/** Returns a learner's own day at a moment, counted from 1970. */
export function dayAt({ offset }: Pick<Learning, "offset">, now: number): number {
  return Math.floor((now - offset * 60_000) / DAY);
}

/**
 * Returns a learner's work of the day, which is empty on a new one. After a time away, a day offers
 * no new pairs on top of those that are due. A change of time zone never brings an earlier day back.
 */
export function todayOf(learning: Learning, now: number): Today {
  const day = dayAt(learning, now);
  if (learning.today && learning.today.day >= day) return learning.today;
  const oldestDue = Math.min(...heldMemories(learning).map(dueOn));
  const wasAway = oldestDue <= day &&
    Math.min(oldestDue, learning.today?.day ?? day) < day - AWAY_DAYS;
  return {
    day,
    allowance: wasAway ? 0 : LEARNING_LIMITS.newPairs,
    met: [],
    reviewed: [],
    again: [],
  };
}

/**
 * Grades the pairs of a finished round. Each is graded once a day at most, and one that only filled
 * the round is graded only if it was missed.
 */
export function withRoundGraded(learning: Learning, result: RoundResult, now: number): Learning {
  const today = structuredClone(todayOf(learning, now));
  const memories = { ...learning.memories };
  for (const id of result.pairs) {
    const [before, isMissed] = [memories[id] as Memory | undefined, result.missed.includes(id)];
    const isGraded = today.met.includes(id) || today.reviewed.includes(id);
    const isFiller = before && dueOn(before) > today.day;
    if (isGraded || (isFiller && !isMissed)) continue;
    memories[id] = graded(
      before,
      isMissed ? "again" : id === result.last ? "hard" : "good",
      today.day,
    );
    (before ? today.reviewed : today.met).push(id);
    if (!before) today.allowance = Math.max(0, today.allowance - 1);
  }
  today.again = [...today.again.filter((id) => !result.pairs.includes(id)), ...result.missed];
  return { ...learning, memories, today };
}

/** Sums up a learner's progress in a deck. */
export function summaryOf(learning: Learning, now: number): Summary {
  const [{ deck, offset, total }, held] = [learning, heldMemories(learning)];
  const due: Summary["due"] = {};
  for (const memory of held) due[dueOn(memory)] = (due[dueOn(memory)] ?? 0) + 1;
  const { day, allowance, again } = todayOf(learning, now);
  const unfinished = again.some((id) => !learning.removed.includes(id)) ||
    (allowance > 0 && held.length < total);
  return {
    deck,
    offset,
    total,
    met: held.length,
    known: held.filter(isKnown).length,
    due,
    day,
    unfinished,
  };
}

/** Counts the pairs that are due on a day or were due before it. */
export function dueBy({ due }: Summary, day: number): number {
  return Object.entries(due).reduce((sum, [on, count]) => sum + (Number(on) <= day ? count : 0), 0);
}

/** Tells whether a deck has work for its learner at a moment. */
export function hasWork(summary: Summary, now: number): boolean {
  const day = dayAt(summary, now);
  return dueBy(summary, day) > 0 ||
    (day > summary.day ? summary.met < summary.total : summary.unfinished);
}

function heldMemories({ memories, removed }: Learning): Memory[] {
  const gone = new Set(removed);
  return Object.entries(memories).filter(([id]) => !gone.has(Number(id))).map(([, memory]) =>
    memory
  );
}
