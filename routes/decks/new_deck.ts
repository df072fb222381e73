import { type Batch, batchOfPackage, filled } from "@/decks/batch.ts";
import { type Deck, emptyDeck, titleFrom } from "@/decks/deck.ts";
import type { Package } from "@/decks/import/imported.ts";
import { bytesOfBatch } from "@/decks/stored_size.ts";
import type { Ctx } from "@/routes/env.ts";
import { idFor } from "@/routes/idempotency.ts";
import { clientOf } from "@/routes/middleware/client.ts";
import { enrol } from "@/routes/middleware/player.ts";
import { checkQuotas } from "@/routes/middleware/quota.ts";
import { valueOrRefuse } from "./refusals.ts";

const ID_LENGTH = 20;

/**
 * Returns an empty deck of the request's player, without storing it. A repeated request with the
 * same fingerprint gets the same id.
 */
export async function newDeck(c: Ctx, fingerprint: string, name: string = ""): Promise<Deck> {
  const owner = await enrol(c);
  const title = titleFrom(name) || c.get("viewer").t("decks.untitled");
  return emptyDeck({ id: idFor(c, `deck ${owner} ${fingerprint}`, ID_LENGTH), owner, title });
}

/** Fills a new deck with a batch, and counts that against its owner's quota. */
export async function fillWithinQuota(c: Ctx, empty: Deck, batch: Batch): Promise<Deck> {
  const deck = valueOrRefuse(filled(empty, batch));
  await checkQuotas(c, deck.owner, bytesOfBatch(batch));
  return deck;
}

/** Makes a batch of stored decks' pairs, in its turn among other heavy work. */
export function unpackInTurn(c: Ctx, pack: Package): Promise<Batch> {
  return c.get("instance").heavyWork.run(clientOf(c), () => batchOfPackage(pack));
}
