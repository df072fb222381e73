import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import type { Env } from "../env.ts";
import { Refusal } from "../refusal.ts";
import { clientOf } from "./client.ts";

/** How many of each thing one client may do in a minute. */
export const RATES = { requests: 30_000, starts: 1200, decks: 300 } as const;

/** Counts a request against a rate, and refuses it with 429 if its client is past the limit. */
export function rateLimit(rate: keyof typeof RATES): MiddlewareHandler<Env> {
  const most = RATES[rate];
  return createMiddleware<Env>((c, next) => {
    const { site, clock } = c.get("world");
    const { rateCounts } = c.get("instance");
    if (site.rateLimited && rateCounts.add(`${rate} ${clientOf(c)}`, clock.now()) > most) {
      throw new Refusal(429, (t) => t(`problems.tooOften.${rate}`, { most }));
    }
    return next();
  });
}
