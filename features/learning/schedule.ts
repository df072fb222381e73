import { createEmptyCard, fsrs, type Grade, Rating, State } from "ts-fsrs";
import { DAY } from "@/lib/days.ts";

/** How a pair went in a round. */
export type Recall = "again" | "hard" | "good";

/**
 * What is remembered about one pair: the day of its last grade, counted from 1970; the days until it
 * is due; FSRS's two measures; and how many grades were misses. It is a tuple to keep 5,000 small.
 */
export type Memory = [
  gradedOn: number,
  interval: number,
  stability: number,
  difficulty: number,
  misses: number,
];

const KNOWN_FROM_DAYS = 21;
const GRADES: Record<Recall, Grade> = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good };
const scheduler = fsrs({ enable_short_term: false });

/** Returns a pair's memory after a grade on a day. A new pair has none before. */
export function graded(before: Memory | undefined, recall: Recall, day: number): Memory {
  const now = new Date(day * DAY);
  const [gradedOn = day, , stability = 0, difficulty = 0, misses = 0] = before ?? [];
  const past = before &&
    { state: State.Review, stability, difficulty, last_review: new Date(gradedOn * DAY) };
  const { card } = scheduler.next({ ...createEmptyCard(now), ...past }, now, GRADES[recall]);
  return [
    day,
    card.scheduled_days,
    card.stability,
    card.difficulty,
    misses + Number(recall === "again"),
  ];
}

/** Returns the day on which a pair is due. */
export function dueOn([gradedOn, interval]: Memory): number {
  return gradedOn + interval;
}

/** Tells whether a pair's interval is long enough for it to count as known. */
export function isKnown([, interval]: Memory): boolean {
  return interval >= KNOWN_FROM_DAYS;
}

/** Returns how many of a pair's grades were misses. */
export function missesOf(memory: Memory): number {
  return memory[4];
}
