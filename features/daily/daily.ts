import type { ArtDeck } from "@/decks/art.ts";
import { DAY, dayAfter } from "@/lib/days.ts";

/** What the daily deal adds to a stored game. */
export interface DailyFields {
  /** The day whose daily deal this is. */
  daily?: string;
  /** The past day whose deal this plays again, for fun. Its cards may be known, so it sets no best. */
  pastDaily?: string;
}

/** A run of days on which a player cleared the daily deal. */
export interface Streak {
  lastDay: string;
  length: number;
  /** Earlier runs, which a daily game that is finished late may still join to this one. */
  earlier?: Streak[];
}

const MAX_EARLIER_RUNS = 30;

// Each has at least the 13 pictures of a Classic board, and needs no words.
const DAILY_DECKS: readonly ArtDeck[] = [
  "sealife",
  "food",
  "adventure",
  "animals",
  "vehicles",
  "nature",
  "emoji",
  "sports",
  "fruit",
  "household",
  "clothes",
  "school",
];

/** Returns the deck whose turn it is on a day. */
export function scheduledDeck(day: string): ArtDeck {
  return DAILY_DECKS.at(Date.parse(day) / DAY % DAILY_DECKS.length)!;
}

/** Returns the streak after the deal of `day` has been cleared, in whatever order days are. */
export function withDay(streak: Streak | undefined, day: string): Streak {
  const known = streak ? [streak, ...streak.earlier ?? []] : [];
  const days = new Set([day, ...known.flatMap(daysIn)]);
  const runs: Streak[] = [];
  for (const each of [...days].sort().reverse()) {
    if (days.has(dayAfter(each, 1))) runs.at(-1)!.length++;
    else runs.push({ lastDay: each, length: 1 });
  }
  const [latest, ...earlier] = runs.slice(0, MAX_EARLIER_RUNS + 1);
  return earlier.length > 0 ? { ...latest, earlier } : latest;
}

/** Returns a streak's length on a day, which is 0 once a whole day has been missed. */
export function streakOn(streak: Streak | undefined, day: string): number {
  return streak && streak.lastDay >= dayAfter(day, -1) ? streak.length : 0;
}

function daysIn({ lastDay, length }: Streak): string[] {
  return Array.from({ length }, (_, back) => dayAfter(lastDay, -back));
}
