import { Hono } from "hono";
import { artOf, isArtDeck } from "../../decks/art.ts";
import { picturesIn } from "../../game/sight.ts";
import { usePicture } from "../../store/records/media.ts";
import type { Store } from "../../store/store.ts";
import { pictureSheet, svgAddress, webpAddress } from "../../views/sheet.ts";
import { FOREVER } from "../answers.ts";
import type { Env } from "../env.ts";
import { visibleGame } from "./access.ts";

/** A game's pictures, sent ahead as one stylesheet so that no card turns up blank. */
export const faces: Hono<Env> = new Hono<Env>();

faces.get("/faces.css", async (c) => {
  const game = await visibleGame(c);
  const pictures = await picturesOf(c.var.world.store, game.options.deck, picturesIn(game));
  return c.body(pictureSheet(pictures), 200, {
    "Content-Type": "text/css; charset=utf-8",
    "Cache-Control": `private, ${FOREVER}`,
  });
});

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
