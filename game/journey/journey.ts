import { JOURNEY } from "./levels.ts";
import { MOST_STARS } from "./stars.ts";

/** The stars of a perfect journey. */
export const ALL_STARS = JOURNEY.length * MOST_STARS;

/** The best stars of each level that a player has finished, from the first on. */
export type Stars = readonly number[];

/** Returns the first level that is not finished, unless all are. */
export function nextLevel(stars: Stars): number | undefined {
  return stars.length < JOURNEY.length ? stars.length + 1 : undefined;
}

/** Tells whether a level exists and the one before it is finished. */
export function isOpen(stars: Stars, level: number): boolean {
  return level >= 1 && level <= (nextLevel(stars) ?? JOURNEY.length);
}

/** Returns the stars after a level has been played, of which the best stay. */
export function withStars(stars: Stars, level: number, earned: number): Stars {
  if (!isOpen(stars, level) || earned <= (stars[level - 1] ?? 0)) return stars;
  return stars.toSpliced(level - 1, 1, earned);
}

/** Counts the stars of all levels. */
export function starCount(stars: Stars): number {
  return stars.reduce((sum, earned) => sum + earned, 0);
}
