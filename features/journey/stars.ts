import type { Result } from "@/game/result.ts";
import { JOURNEY } from "./levels.ts";

/** The stars of a level that was played with no slip. */
export const MAX_STARS = 3;

const PAIRS_FOR_A_SLIP = 4;

/** Returns the stars that a finished level earns, which depend on its slips alone. */
export function starsOf({ cleared, tallies: [{ slips, pairs }] }: Result): number {
  if (!cleared) return 0;
  if (slips === 0) return MAX_STARS;
  return slips <= slipsAllowed(pairs) ? 2 : 1;
}

/** Returns the most slips that still earn two stars. */
export function slipsAllowed(pairs: number): number {
  return Math.floor(pairs / PAIRS_FOR_A_SLIP);
}

/** The stars of a perfect journey. */
export const ALL_STARS = JOURNEY.length * MAX_STARS;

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
