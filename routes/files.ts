import { artOf, isArtDeck } from "../decks/art.ts";
import type { Game } from "../game/game.ts";
import { picturesIn } from "../game/sight.ts";
import { PICTURES } from "../store/kinds.ts";
import type { Store } from "../store/store.ts";
import { pictureSheet, svgAddress, webpAddress } from "../views/sheet.ts";
import { visibleGame } from "./access.ts";
import type { Asset } from "./assets.ts";
import { answer, FOREVER, seeOther } from "./http/answer.ts";
import { type Coding, codingFor, compressed } from "./http/compress.ts";
import { found } from "./http/refusal.ts";
import type { Routes, Visit } from "./http/visit.ts";

const packed = new WeakMap<Asset, Partial<Record<Coding, Uint8Array<ArrayBuffer>>>>();

/** The files that a browser may cache: the static ones, and each game's sheet of pictures. */
export const fileRoutes: Routes = {
  "GET /static/:name": sendAsset,
  "GET /favicon.ico": (visit) => seeOther(visit, visit.viewer.assets.appIcon),
  "GET /games/:id/faces.css": sendSheet,
};

function sendAsset(visit: Visit): Response {
  const asset = found(visit.world.assets.files.get(visit.context.req.param("name")!));
  const coding = asset.type === "image/png" ? undefined : codingFor(visit.request, "br", "gzip");
  if (!coding) return cached(visit, asset.body, asset.type, "public");
  const forms = packed.get(asset) ?? {};
  packed.set(asset, forms);
  forms[coding] ??= compressed(asset.body, coding, 11);
  return cached(visit, forms[coding], asset.type, "public", coding);
}

async function sendSheet(visit: Visit): Promise<Response> {
  const sheet = pictureSheet(await picturesOf(visit.world.store, await visibleGame(visit)));
  const coding = codingFor(visit.request, "br", "gzip");
  const body = coding ? compressed(sheet, coding, sheet.length > 100_000 ? 1 : 5) : sheet;
  return cached(visit, body, "text/css; charset=utf-8", "private", coding);
}

async function picturesOf(store: Store, game: Game): Promise<[string, string][]> {
  const { deck } = game.options;
  const names = picturesIn(game);
  if (isArtDeck(deck)) {
    const { pictures } = await artOf(deck);
    return names.map((name) => [name, svgAddress(pictures[name] ?? "")]);
  }
  const stored = await Promise.all(names.map((name) => store.use(PICTURES, [deck, name])));
  return names.flatMap((name, index) => stored[index] ? [[name, webpAddress(stored[index])]] : []);
}

function cached(visit: Visit, body: BodyInit, type: string, by: string, coding?: Coding): Response {
  return answer(visit, body, {
    "content-type": type,
    "cache-control": `${by}, ${FOREVER}`,
    vary: "accept-encoding",
    ...coding && { "content-encoding": coding },
  });
}
