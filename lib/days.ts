/** A day in milliseconds. */
export const DAY = 24 * 60 * 60 * 1000;

/** Names the UTC day of a moment, as in 2026-12-25. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Tells whether a text names a day as `dayOf` does. */
export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && time >= 0 && dayOf(time) === text;
}

/** Names the day that lies some days after another, or before it. */
export function dayAfter(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY);
}
