/** A run of days on which a player cleared the daily deal. */
export interface Streak {
  lastDay: string;
  length: number;
}

/** A day in milliseconds. */
export const DAY = 24 * 60 * 60 * 1000;

/** Names the UTC day of a moment, as in 2026-12-25. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Returns the streak after the deal of `day` has been cleared. */
export function withDay(streak: Streak | undefined, day: string): Streak {
  if (streak && streak.lastDay >= day) return streak;
  return { lastDay: day, length: streakOn(streak, day) + 1 };
}

/** Returns a streak's length on a day, which is 0 once a whole day has been missed. */
export function streakOn(streak: Streak | undefined, day: string): number {
  return streak && Date.parse(day) - Date.parse(streak.lastDay) <= DAY ? streak.length : 0;
}
