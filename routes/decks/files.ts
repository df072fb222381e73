import { Hono } from "hono";
import { photosOf } from "../../decks/deck.ts";
import { usePicture } from "../../store/records/pictures.ts";
import { attachment } from "../answers.ts";
import type { Ctx, Env } from "../env.ts";
import { found, nothingHere } from "../refusal.ts";
import { visibleDeck } from "./access.ts";

/** A deck's exports and pictures. */
export const deckFiles: Hono<Env> = new Hono<Env>();

deckFiles.get("/pairs.json", async (c) => {
  const list = await listOf(c);
  return c.json(list, 200, attachment(`${list.title}.json`, "application/json"));
});

deckFiles.get("/pairs.csv", async (c) => {
  const { title, pairs } = await listOf(c);
  const { pairsCsv } = await import("../../decks/list/export.ts");
  return c.body(pairsCsv(pairs), 200, attachment(`${title}.csv`, "text/csv"));
});

deckFiles.get("/pictures/:number", async (c) => {
  const deck = await visibleDeck(c);
  const photo = found(photosOf(deck).find(({ number }) => `${number}` === c.req.param("number")));
  const picture = found(await usePicture(c.var.world.store, deck.id, photo.number));
  const headers = { "Content-Type": "image/webp", "Cache-Control": "private, max-age=86400" };
  return c.body(Uint8Array.fromBase64(picture), 200, headers);
});

async function listOf(c: Ctx): Promise<{ title: string; pairs: [string, string][] }> {
  const deck = await visibleDeck(c);
  if (deck.kind !== "words") throw nothingHere();
  return { title: deck.title, pairs: deck.reading.pairs };
}
