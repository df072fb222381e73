import { isArtDeck } from "@/decks/art.ts";
import { bytesHeldBy, bytesHeldInAll, wasMadeBy } from "@/features/decks/deck_index.ts";
import { bytesOfStoredMedia } from "@/features/decks/media.ts";
import type { Pair } from "@/game/game.ts";
import { dayOf } from "@/lib/days.ts";
import type { Quotas } from "@/routes/dependencies.ts";
import type { Ctx } from "@/routes/env.ts";
import { clientOf } from "@/routes/middleware/client.ts";
import { Refusal } from "@/routes/refusal.ts";

/** The MiB that decks may take where a host has set nothing. */
const USUAL_QUOTAS: Quotas = { player: 1024, address: 2048, site: Infinity };

const MIB = 1024 * 1024;

/** Counts bytes that are about to be stored in a player's decks, and refuses them past a quota. */
export async function admit(c: Ctx, player: string, bytes: number): Promise<void> {
  if (bytes === 0) return;
  const { deps: { store, site, clock }, instance: { usage } } = c.var;
  const quotas = { ...USUAL_QUOTAS, ...site.quotas };
  const check = (whose: keyof Quotas, status: 413 | 429, held: number) => {
    if (held + bytes <= quotas[whose] * MIB) return;
    throw new Refusal(status, (t) => t(`problems.quota.${whose}`, { mib: quotas[whose] }));
  };
  check("player", 413, await bytesHeldBy(store, player));
  if (quotas.site < Infinity) await usage.recount(clock.now(), () => bytesHeldInAll(store));
  const sender = { client: clientOf(c), day: dayOf(clock.now()) };
  check("site", 413, usage.inAll);
  if (site.rateLimited) check("address", 429, usage.sentBy(sender));
  usage.add(sender, bytes);
}

/** Does the same for the media of some pairs of a deck, which are copied if the deck is another's. */
export async function admitCopy(
  c: Ctx,
  player: string,
  deck: string,
  pairs: Pair[],
): Promise<void> {
  const { store } = c.get("deps");
  if (isArtDeck(deck) || await wasMadeBy(store, deck, player)) return;
  await admit(c, player, await bytesOfStoredMedia(store, deck, pairs.flat()));
}
