import { Hono } from "hono";
import { artOf, isArtDeck } from "@/decks/art.ts";
import { textsOf } from "@/decks/dealing.ts";
import { type Deck, mediaIn, type MediumKind } from "@/decks/deck.ts";
import { packed, usePicture, useSound } from "@/features/decks/media.ts";
import { attachment, soundAnswer } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { rateLimit } from "@/routes/middleware/rate_limit.ts";
import { found } from "@/routes/refusal.ts";
import { visibleDeck } from "./access.ts";

const FOR_A_DAY = { "Cache-Control": "private, max-age=86400" };

/** A deck's exports, pictures and sounds. */
export const deckFiles: Hono<Env> = new Hono<Env>();

deckFiles.get("/pairs.json", async (c) => {
  const deck = await visibleDeck(c);
  const json = JSON.stringify({ title: deck.title, pairs: textsOf(deck) });
  return c.body(json, 200, attachment(`${deck.title}.json`, "application/json"));
});

deckFiles.get("/pairs.csv", async (c) => {
  const deck = await visibleDeck(c);
  const { pairsCsv } = await import("@/decks/list/export.ts");
  const csv = pairsCsv(textsOf(deck));
  return c.body(csv, 200, attachment(`${deck.title}.csv`, "text/csv"));
});

deckFiles.get("/deck.zip", rateLimit("decks"), async (c) => {
  const deck = await visibleDeck(c);
  const { deckZip } = await import("@/decks/import/archive.ts");
  const zip = deckZip(packed(c.get("deps").store, deck));
  return c.body(zip, 200, attachment(`${deck.title}.zip`, "application/zip"));
});

deckFiles.get("/pictures/:number", async (c) => {
  const deck = await visibleDeck(c);
  const number = mediumIn(c, deck, "picture");
  if (isArtDeck(deck.id)) {
    const { pictures } = await artOf(deck.id);
    return c.body(pictures[number], 200, { "Content-Type": "image/svg+xml", ...FOR_A_DAY });
  }
  const picture = found(await usePicture(c.get("deps").store, deck.id, number));
  return c.body(Uint8Array.fromBase64(picture), 200, {
    "Content-Type": "image/webp",
    ...FOR_A_DAY,
  });
});

deckFiles.get("/sounds/:number", async (c) => {
  const deck = await visibleDeck(c);
  const sound = await useSound(c.get("deps").store, deck.id, mediumIn(c, deck, "sound"));
  return soundAnswer(c, found(sound));
});

function mediumIn(c: Ctx, { pairs }: Deck, kind: MediumKind): string {
  return found(mediaIn(pairs, kind).find((number) => number === c.req.param("number")));
}
