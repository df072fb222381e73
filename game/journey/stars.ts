import type { Result } from "../result.ts";

/** The stars of a level that was played with no slip. */
export const MOST_STARS = 3;

const PAIRS_FOR_A_SLIP = 4;

/** Returns the stars that a finished level earns, which depend on its slips alone. */
export function starsOf({ cleared, tallies: [{ slips, pairs }] }: Result): number {
  if (!cleared) return 0;
  if (slips === 0) return MOST_STARS;
  return slips <= slipsAllowed(pairs) ? 2 : 1;
}

/** Returns the most slips that still earn two stars. */
export function slipsAllowed(pairs: number): number {
  return Math.floor(pairs / PAIRS_FOR_A_SLIP);
}
