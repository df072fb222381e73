import { Hono } from "hono";
import { batchOfPairs, mediaOf, withBatch } from "@/decks/batch.ts";
import type { Deck } from "@/decks/deck.ts";
import { withinLimits, withoutPair, withPairChanged, withPairRestored } from "@/decks/editing.ts";
import { withLineMended } from "@/decks/listing.ts";
import { bytesOfBatch, bytesOfMedia } from "@/decks/stored_size.ts";
import { changeDeck } from "@/features/decks/records.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Env } from "@/routes/env.ts";
import { idIn, readOptionalNumber } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { checkQuotas, limitCreation } from "@/routes/middleware/quota.ts";
import { to } from "@/views/addresses.ts";
import { placeInDeck } from "@/views/decks/pairs.tsx";
import { deckOr404, ownerOnly } from "./access.ts";
import { deckPage, editorPage, pairId, pairPage } from "./pages.tsx";
import { readPairForm, sidesWithMedia } from "./pair_form.ts";
import { valueOrRefuse } from "./refusals.ts";
import { upload } from "./upload.ts";
import { importBatch } from "./worker_tasks.ts";

/** Adding, changing and removing the pairs of one's own deck. */
export const pairs: Hono<Env> = new Hono<Env>();

pairs.use(ownerOnly);

pairs.post("/", ifRefused(deckPage), limitCreation("decks"), upload(readPairForm), async (c) => {
  const { deps: { store }, viewer } = c.var;
  const { many, mends } = c.req.valid("form");
  const sides = await sidesWithMedia(c, c.req.valid("form"));
  const batch = valueOrRefuse(
    batchOfPairs(sides, many && valueOrRefuse(await importBatch(c, many, 1))),
  );
  const media = mediaOf(batch);
  await checkQuotas(c, c.get("player")!, bytesOfBatch(batch));
  let held = 0;
  const add = (before: Deck) => {
    held = before.pairs.length;
    // One more pair does not end the report of what the last import left out.
    const { skipped, unusable } = many ? batch : before;
    const after = valueOrRefuse(withBatch(before, { ...batch, skipped, unusable }));
    return mends ? withLineMended(after, mends) : after;
  };
  const deck = deckOr404(await changeDeck(store, idIn(c), add, media));
  if (!viewer.fragment) return seeOther(c, to.deck(deck.id));
  const [count, files] = [deck.pairs.length - held, media.length > 0];
  const sent = many ? "many" : mends ? "skipped" : "one";
  return c.html(await editorPage(c, deck, { added: { count, files, form: sent } }));
});

pairs.get("/:pair", async (c) => c.html(await pairPage(c)));

pairs.post(
  "/:pair",
  ifRefused(pairPage),
  limitCreation("decks"),
  upload(readPairForm),
  async (c) => {
    const [{ then }, id] = [c.req.valid("form"), pairId(c)];
    const sides = await sidesWithMedia(c, c.req.valid("form"));
    const change = (before: Deck) => {
      return valueOrRefuse(withinLimits(valueOrRefuse(withPairChanged(before, id, sides))));
    };
    const media = mediaOf({ pairs: [sides] });
    await checkQuotas(c, c.get("player")!, bytesOfMedia(media));
    const deck = deckOr404(await changeDeck(c.get("deps").store, idIn(c), change, media));
    const place = deck.pairs.findIndex((pair) => pair.id === id);
    const next = then === "next" && deck.pairs[place + 1];
    if (next) return seeOther(c, to.pair(deck.id, next.id));
    return seeOther(c, then ? placeInDeck(deck, place) : to.deck(deck.id));
  },
);

pairs.post(
  "/:pair/deletion",
  form((fields) => ({ place: readOptionalNumber(fields.get("place")) })),
  async (c) => {
    const id = pairId(c);
    const deck = deckOr404(
      await changeDeck(c.get("deps").store, idIn(c), (deck) => withoutPair(deck, id)),
    );
    const place = Math.min(c.req.valid("form").place ?? -1, deck.pairs.length - 1);
    return seeOther(c, place < 0 ? to.deck(deck.id) : placeInDeck(deck, place));
  },
);

pairs.post("/:pair/restoration", async (c) => {
  const id = pairId(c);
  const restore = (deck: Deck) => valueOrRefuse(withPairRestored(deck, id));
  const deck = deckOr404(await changeDeck(c.get("deps").store, idIn(c), restore));
  return seeOther(c, placeInDeck(deck, deck.pairs.findIndex((pair) => pair.id === id)));
});
