import { Hono } from "hono";
import { type Batch, withBatch } from "@/decks/batch.ts";
import { type Deck, DECK_LIMITS } from "@/decks/deck.ts";
import type { Source } from "@/decks/import/imported.ts";
import type { Listing } from "@/decks/list/fitting.ts";
import { addDeck, changeDeck, readSourceOf } from "@/features/decks/records.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { to } from "@/views/addresses.ts";
import { ownerOnly, visibleDeck } from "./access.ts";
import { fillWithinQuota, newDeck } from "./new_deck.ts";
import { deckPage } from "./pages.tsx";
import { refusalOf, valueOrRefuse } from "./refusals.ts";
import { readAgain, readEachSheet } from "./worker_tasks.ts";

/** Makes a deck of each sheet of the workbook that a deck was read from. */
export const sheets: Hono<Env> = new Hono<Env>();

sheets.post(
  "/",
  ownerOnly,
  ifRefused(deckPage),
  form(() => ({})),
  limitCreation("decks"),
  async (c) => {
    const { store } = c.get("deps");
    const deck = await visibleDeck(c);
    const source = valueOrRefuse<Source>(
      await readSourceOf(store, deck) ?? { refused: "list-closed" },
    );
    const { choices } = deck.list!;
    const listings = await readEachSheet(c, source, choices);
    if (listings.length < 2) throw refusalOf({ refused: "one-sheet" });
    for (const [at, listing] of listings.entries()) {
      const empty = await newDeck(
        c,
        `${deck.id} ${at}`,
        titleOf(deck, listing.reading.sheet || at + 1),
      );
      await addDeck(store, await fillWithinQuota(c, empty, batchOfSheet(listing)), []);
    }
    if (choices.sheet === undefined) await takeEverySheet(c, deck, source);
    return seeOther(c, to.myDecks());
  },
);

// Otherwise the deck would repeat the one of the sheet that was guessed. It stays as it is if the
// sheets are too much for one deck.
async function takeEverySheet(c: Ctx, { id, list }: Deck, source: Source): Promise<void> {
  const listing = await readAgain(c, source, { ...list?.choices, sheet: "all" });
  if ("refused" in listing) return;
  await changeDeck(c.get("deps").store, id, (deck) => {
    const listed = new Set(deck.list?.ids);
    const all = withBatch(
      deck,
      batchOfSheet(listing),
      deck.pairs.filter(({ id }) => listed.has(id)),
    );
    return "refused" in all ? deck : all;
  });
}

// The sheet's name tells the decks apart, so it is the workbook's title that is cut.
function titleOf({ title }: Deck, sheet: string | number): string {
  const ending = `: ${sheet}`;
  return [...title].slice(0, Math.max(1, DECK_LIMITS.title - ending.length)).join("") + ending;
}

function batchOfSheet(listing: Listing): Batch {
  return { listing, pairs: [], skipped: [], unusable: 0 };
}
