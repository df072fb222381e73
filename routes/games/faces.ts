import { Hono } from "hono";
import { artOf, isArtDeck } from "../../decks/art.ts";
import { mediaInPlay } from "../../game/sight.ts";
import { usePicture, useSound } from "../../store/records/media.ts";
import type { Store } from "../../store/store.ts";
import { to } from "../../views/addresses.ts";
import { pictureSheet, svgAddress, webpAddress } from "../../views/sheet.ts";
import { FOREVER, soundAnswer } from "../answers.ts";
import type { Env } from "../env.ts";
import { found } from "../refusal.ts";
import { visibleGame } from "./access.ts";

/** A game's pictures and sounds, sent ahead so that no card turns up blank or silent. */
export const faces: Hono<Env> = new Hono<Env>();

faces.get("/faces.css", async (c) => {
  const game = await visibleGame(c);
  const pictures = await picturesOf(
    c.var.world.store,
    game.options.deck,
    mediaInPlay(game, "picture"),
  );
  return c.body(pictureSheet(pictures), 200, {
    "Content-Type": "text/css; charset=utf-8",
    "Cache-Control": `private, ${FOREVER}`,
  });
});

faces.get("/sounds", async (c) => {
  const game = await visibleGame(c);
  return c.json(mediaInPlay(game, "sound").map((sound) => to.gameSound(game.id, sound)));
});

faces.get("/sounds/:number", async (c) => {
  const game = await visibleGame(c);
  const number = found(mediaInPlay(game, "sound").find((one) => one === c.req.param("number")));
  return soundAnswer(c, found(await useSound(c.var.world.store, game.options.deck, number)));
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
