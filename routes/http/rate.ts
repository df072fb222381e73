import { addressOf } from "./address.ts";
import { Refusal } from "./refusal.ts";
import type { Visit } from "./visit.ts";

/** How many of each thing one address may do in a minute. */
export const RATES = { requests: 30_000, starts: 1200, decks: 300 } as const;

/** How many event streams one address may hold open. */
export const STREAMS_PER_ADDRESS = 2000;

/** Counts a visit against a rate, and refuses it with 429 if its address is past the limit. */
export function countAgainst(visit: Visit, rate: keyof typeof RATES): void {
  const { site, counts, clock } = visit.world;
  if (site.rateLimited && counts.add(`${rate} ${addressOf(visit)}`, clock.now()) > RATES[rate]) {
    throw new Refusal(429, (t) => t(`problems.tooOften.${rate}`, { most: RATES[rate] }));
  }
}
