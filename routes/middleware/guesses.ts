import type { Ctx } from "../env.ts";
import { Refusal } from "../refusal.ts";
import { clientOf } from "./client.ts";

/** How many wrong codes and keys one client may send in a minute: five each for a class of 60. */
const MOST_WRONG_GUESSES = 300;

/** Looks up a code or a key, counting each miss, and refuses with 429 a client that keeps missing. */
export async function guessed<T>(
  c: Ctx,
  lookUp: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const { world: { site, clock }, instance: { rateCounts } } = c.var;
  const key = `guesses ${clientOf(c)}`;
  // Counted first and taken back after, so that many sent at once cannot all slip through.
  const isTooOften = rateCounts.add(key, clock.now()) > MOST_WRONG_GUESSES;
  if (site.rateLimited && isTooOften) {
    throw new Refusal(429, (t) => t("problems.tooOften.guesses", { most: MOST_WRONG_GUESSES }));
  }
  const found = await lookUp();
  if (found !== undefined) rateCounts.add(key, clock.now(), -1);
  return found;
}
