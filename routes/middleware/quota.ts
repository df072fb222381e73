import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import { isArtDeck } from "@/decks/art.ts";
import { bytesCopiedBy } from "@/features/classes/records.ts";
import { bytesHeldBy, wasMadeBy } from "@/features/decks/deck_index.ts";
import { bytesOfStoredMedia } from "@/features/decks/media.ts";
import type { Pair } from "@/game/game.ts";
import { dayOf } from "@/lib/days.ts";
import { withTimeout } from "@/lib/timeout.ts";
import type { Quotas } from "@/routes/dependencies.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { Refusal } from "@/routes/refusal.ts";
import { StoreFailure } from "@/store/errors.ts";
import { clientOf } from "./client.ts";
import { rateLimit } from "./rate_limit.ts";
import type { Sender } from "./usage.ts";

/** The MiB that may be stored where a host has set nothing. */
const USUAL_QUOTAS: Quotas = { player: 1024, address: 2048, site: Infinity };

// The rest of the site's quota is for the moves and results of the games under way.
const SHARE_FOR_NEW_THINGS = 0.9;

const MEASURING_WAIT_MS = 8000;
const MIB = 1024 * 1024;

/**
 * Limits a route that stores new things: by a rate, and by counting each of its commits against the
 * quotas of the address and the site. Moves and deletions go without it, so a full site allows them.
 */
export function limitCreation(rate: "starts" | "decks"): MiddlewareHandler<Env> {
  const limitRate = rateLimit(rate);
  return createMiddleware<Env>(async (c, next) => {
    const { deps, instance: { usage } } = c.var;
    const meter = async (bytes: number) => {
      if (bytes <= 0) return;
      await refreshUsage(c, bytes);
      requireQuota(c, bytes);
      usage.add(senderOf(c), bytes);
    };
    c.set("deps", { ...deps, store: deps.store.metered(meter) });
    try {
      await limitRate(c, next);
    } finally {
      c.get("playerLock")?.[Symbol.dispose]();
    }
  });
}

/**
 * Refuses bytes for a player's decks that would pass a quota, before any of them is stored. The route
 * must have `limitCreation`. Until it ends, other requests that add to that player's decks wait.
 */
export async function checkQuotas(c: Ctx, player: string, bytes: number): Promise<void> {
  if (bytes === 0) return;
  const { deps: { store }, instance: { recordQueue }, playerLock } = c.var;
  c.set("playerLock", playerLock ?? await recordQueue.enter(player));
  const held = await bytesHeldBy(store, player) + await bytesCopiedBy(store, player);
  if (held + bytes > quotasOf(c).player * MIB) throw pastQuota(c, "player");
  await refreshUsage(c, bytes);
  requireQuota(c, bytes);
}

/** Checks the quotas for the media that would be copied from another's deck, and returns their bytes. */
export async function checkQuotasForCopy(
  c: Ctx,
  player: string,
  deck: string,
  pairs: Pair[],
): Promise<number> {
  const { store } = c.get("deps");
  if (isArtDeck(deck) || await wasMadeBy(store, deck, player)) return 0;
  const bytes = await bytesOfStoredMedia(store, deck, pairs.flat());
  await checkQuotas(c, player, bytes);
  return bytes;
}

async function refreshUsage(c: Ctx, bytes: number): Promise<void> {
  const { deps: { clock }, instance: { usage } } = c.var;
  if (siteLimit(c) === Infinity) return;
  const late = () => new StoreFailure("the site's size is still being measured");
  await withTimeout(MEASURING_WAIT_MS, usage.refresh(clock.now(), bytes, siteLimit(c)), late);
}

function requireQuota(c: Ctx, bytes: number): void {
  const { deps: { site }, instance: { usage } } = c.var;
  if (usage.inAll + bytes > siteLimit(c)) throw pastQuota(c, "site");
  const sent = usage.sentBy(senderOf(c));
  if (site.rateLimited && sent + bytes > quotasOf(c).address * MIB) throw pastQuota(c, "address");
}

function siteLimit(c: Ctx): number {
  return quotasOf(c).site * MIB * SHARE_FOR_NEW_THINGS;
}

function quotasOf(c: Ctx): Quotas {
  return { ...USUAL_QUOTAS, ...c.get("deps").site.quotas };
}

function senderOf(c: Ctx): Sender {
  return { client: clientOf(c), day: dayOf(c.get("deps").clock.now()) };
}

function pastQuota(c: Ctx, whose: keyof Quotas): Refusal {
  const mib = quotasOf(c)[whose];
  return new Refusal(whose === "address" ? 429 : 413, (t) => t(`problems.quota.${whose}`, { mib }));
}
