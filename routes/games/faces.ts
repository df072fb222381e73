import { Hono } from "hono";
import { artOf, isArtDeck } from "@/decks/art.ts";
import { hasAlias, pictureKey, pictureNamed } from "@/features/decks/deck_aliases.ts";
import { usePicture, useSound } from "@/features/decks/media.ts";
import { mediaInPlay } from "@/game/table_view.ts";
import { FOREVER, soundAnswer } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { codingFor } from "@/routes/middleware/compress.ts";
import { found } from "@/routes/refusal.ts";
import type { Store } from "@/store/store.ts";
import { to } from "@/views/addresses.ts";
import { importingSheet, pictureSheet, svgAddress, webpAddress } from "@/views/sheet.ts";
import { visibleGame } from "./access.ts";

const SHEET = { "Content-Type": "text/css; charset=utf-8", "Cache-Control": `private, ${FOREVER}` };

// Up to this many bytes, the pictures go inline, which saves a round trip.
const MAX_INLINE = 24_000;

/**
 * The pictures of players' own decks. Each is a stylesheet, which the browser caches for later
 * games.
 */
export const pictures: Hono<Env> = new Hono<Env>();

pictures.get("/:key", async (c) => {
  const { deps: { store }, instance: { pictureSheets } } = c.var;
  const { deck, number } = found(await pictureNamed(store, c.req.param("key")));
  const { plain, gzip } = found(await pictureSheets.of(deck, number));
  if (!codingFor(c, ["gzip"])) return c.body(plain, 200, SHEET);
  return c.body(gzip, 200, { ...SHEET, "Content-Encoding": "gzip", Vary: "Accept-Encoding" });
});

/** A game's pictures and sounds, preloaded so that no card turns up blank or silent. */
export const faces: Hono<Env> = new Hono<Env>();

faces.get("/faces.css", async (c) => {
  const game = await visibleGame(c);
  return c.body(await sheetOf(c, game.options.deck, mediaInPlay(game, "picture")), 200, SHEET);
});

faces.get("/sounds", async (c) => {
  const game = await visibleGame(c);
  return c.json(mediaInPlay(game, "sound").map((sound) => to.gameSound(game.id, sound)));
});

faces.get("/sounds/:number", async (c) => {
  const game = await visibleGame(c);
  const number = found(mediaInPlay(game, "sound").find((one) => one === c.req.param("number")));
  return soundAnswer(c, found(await useSound(c.get("deps").store, game.options.deck, number)));
});

async function sheetOf(c: Ctx, deck: string, names: string[]): Promise<string> {
  const { store } = c.get("deps");
  if (isArtDeck(deck) || await areSmall(c, deck, names) || !await hasAlias(store, deck)) {
    return pictureSheet(await picturesOf(store, deck, names));
  }
  return importingSheet(names.map((name) => to.picture(pictureKey(deck, name))));
}

async function areSmall(c: Ctx, deck: string, names: string[]): Promise<boolean> {
  let bytes = 0;
  for (const name of names) {
    bytes += (await c.get("instance").pictureSheets.of(deck, name))?.plain.length ?? 0;
    if (bytes > MAX_INLINE) return false;
  }
  return true;
}

async function picturesOf(
  store: Store,
  deck: string,
  names: string[],
): Promise<[string, string][]> {
  if (isArtDeck(deck)) {
    const { pictures } = await artOf(deck);
    return names.map((name) => [name, svgAddress(pictures[name] ?? "")]);
  }
  const stored = await Promise.all(names.map((name) => usePicture(store, deck, name)));
  return names.flatMap((name, index) => stored[index] ? [[name, webpAddress(stored[index])]] : []);
}
