import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import type { Ctx, Env } from "@/routes/env.ts";
import { Refusal } from "@/routes/refusal.ts";
import { clientOf } from "./client.ts";

/** How many of each thing one client may do in a minute. */
export const RATES = { requests: 30_000, starts: 1200, decks: 300 } as const;

/** Counts a request against a rate, and refuses it with 429 if its client is past the limit. */
export function rateLimit(rate: keyof typeof RATES): MiddlewareHandler<Env> {
  const most = RATES[rate];
  return createMiddleware<Env>((c, next) => {
    const { site, clock } = c.get("deps");
    const { rateCounts } = c.get("instance");
    if (site.rateLimited && rateCounts.add(`${rate} ${clientOf(c)}`, clock.now()) > most) {
      throw new Refusal(429, (t) => t(`problems.tooOften.${rate}`, { most }));
    }
    return next();
  });
}

/** How many wrong codes and keys one client may send in a minute: five each for a class of 60. */
const MAX_WRONG_GUESSES = 300;

/** Looks up a code or a key, counting each miss, and refuses with 429 a client that keeps missing. */
export async function limitGuesses<T>(
  c: Ctx,
  lookUp: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const { deps: { site, clock }, instance: { rateCounts } } = c.var;
  const key = `guesses ${clientOf(c)}`;
  // Each attempt is counted first and uncounted if it succeeds, so that concurrent guesses cannot
  // pass the limit.
  const isTooOften = rateCounts.add(key, clock.now()) > MAX_WRONG_GUESSES;
  if (site.rateLimited && isTooOften) {
    throw new Refusal(429, (t) => t("problems.tooOften.guesses", { most: MAX_WRONG_GUESSES }));
  }
  const found = await lookUp();
  if (found !== undefined) rateCounts.add(key, clock.now(), -1);
  return found;
}
