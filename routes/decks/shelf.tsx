import { Hono } from "hono";
import { mediaOf } from "@/decks/batch.ts";
import { combined, tooMuchTogether } from "@/decks/combining.ts";
import { type Deck, DECK_LIMITS, isDeckId, latestFirst } from "@/decks/deck.ts";
import { decksOf } from "@/features/decks/deck_index.ts";
import { packed } from "@/features/decks/media.ts";
import { addDeck } from "@/features/decks/records.ts";
import { searchFor } from "@/lib/search.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { plain, readLine } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { to } from "@/views/addresses.ts";
import { ShelfPage } from "@/views/decks/shelf.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { storedDeck } from "./access.ts";
import { fillWithinQuota, newDeck, unpackInTurn } from "./new_deck.ts";
import { refusalOf, valueOrRefuse } from "./refusals.ts";

/** A player's own decks, and the combining of several into a new one. */
export const shelf: Hono<Env> = new Hono<Env>();

shelf.get("/", async (c) => c.html(await shelfPage(c)));

shelf.post("/", ifRefused(shelfPage), form(readCombination), limitCreation("decks"), async (c) => {
  const { deps: { store }, viewer: { t } } = c.var;
  const { ids, title } = c.req.valid("form");
  if (ids.length < 2) throw refusalOf({ refused: "too-few-decks" });
  const decks: Deck[] = [];
  // The limits are checked as the decks are read, so that a long choice is refused early.
  for (const id of ids) {
    decks.push(await storedDeck(c, id));
    valueOrRefuse(tooMuchTogether(decks));
  }
  const batch = await unpackInTurn(
    c,
    combined(decks, (deck) => packed(store, deck, `${deck.id}/`)),
  );
  const empty = await newDeck(
    c,
    `${ids} ${title}`,
    title || t.and(decks.map(({ title }) => title)),
  );
  await addDeck(store, await fillWithinQuota(c, empty, batch), mediaOf(batch));
  return seeOther(c, to.deck(empty.id));
});

function readCombination(fields: URLSearchParams): { ids: string[]; title: string } {
  return {
    ids: [...new Set(fields.getAll("deck").filter(isDeckId))],
    title: readLine(fields.get("title"), "title", DECK_LIMITS.title),
  };
}

async function shelfPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store }, player, viewer } = c.var;
  const [query = "", latest] = [c.req.query("q"), plain(c.req.query("order")) === "latest"];
  const all = await decksOf(store, player);
  const matches = searchFor(query);
  const decks = (latest ? latestFirst(all) : all).filter(({ title }) => matches(title));
  return <ShelfPage {...{ viewer, decks, query, latest, typed, problem }} held={all.length} />;
}
