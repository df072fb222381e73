import type { Deck, WordDeck } from "../decks/deck.ts";
import { PICTURES } from "../store/kinds.ts";
import { visibleDeck } from "./access.ts";
import { answer, download, text } from "./http/answer.ts";
import { found } from "./http/refusal.ts";
import { idOf, type Routes, type Visit } from "./http/visit.ts";

/** A deck's exports and pictures. */
export const deckFileRoutes: Routes = {
  "GET /decks/:id/pairs.json": sendJson,
  "GET /decks/:id/pairs.csv": sendCsv,
  "GET /decks/:id/pictures/:number": sendPicture,
};

async function sendJson(visit: Visit): Promise<Response> {
  const { title, reading: { pairs } } = await wordDeckOf(visit);
  return text(
    visit,
    JSON.stringify({ title, pairs }),
    download(`${title}.json`, "application/json"),
  );
}

async function sendCsv(visit: Visit): Promise<Response> {
  const { title, reading: { pairs } } = await wordDeckOf(visit);
  const { pairsCsv } = await import("../decks/list/export.ts");
  return text(visit, pairsCsv(pairs), download(`${title}.csv`, "text/csv"));
}

async function sendPicture(visit: Visit): Promise<Response> {
  const [deck, wanted] = [await visibleDeck(visit), idOf(visit, "number")];
  const photos = deck.kind === "pictures" ? deck.photos : [];
  found(photos.find(({ number }) => String(number) === wanted));
  const picture = found(await visit.world.store.read(PICTURES, [deck.id, wanted]));
  const headers = { "content-type": "image/webp", "cache-control": "private, max-age=86400" };
  return answer(visit, Uint8Array.fromBase64(picture), headers);
}

async function wordDeckOf(visit: Visit): Promise<Deck & WordDeck> {
  const deck = await visibleDeck(visit);
  return found(deck.kind === "words" ? deck : undefined);
}
