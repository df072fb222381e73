import { Hono } from "hono";
import { mediaOf, playable } from "@/decks/batch.ts";
import { type Deck, isLong } from "@/decks/deck.ts";
import { withSettings } from "@/decks/editing.ts";
import { bringsPairs, parseRevision, revised } from "@/decks/revising.ts";
import { bytesOfBatch } from "@/decks/stored_size.ts";
import { changeProfile } from "@/features/account/profiles.ts";
import { packed } from "@/features/decks/media.ts";
import { addDeck, changeDeck, readSourceOf, removeDeck } from "@/features/decks/records.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { checkQuotas, limitCreation } from "@/routes/middleware/quota.ts";
import { to } from "@/views/addresses.ts";
import { PlayDeckPage } from "@/views/decks/play.tsx";
import { PrintPage } from "@/views/decks/print.tsx";
import { deckOr404, ownerOnly, visibleDeck } from "./access.ts";
import { readDeckForm } from "./deck_form.ts";
import { deckFiles } from "./downloads.ts";
import { fillWithinQuota, newDeck, unpackInTurn } from "./new_deck.ts";
import { deckPage, editorPage, newDeckPage } from "./pages.tsx";
import { pairs } from "./pairs.tsx";
import { valueOrRefuse } from "./refusals.ts";
import { sheets } from "./sheets.ts";
import { upload } from "./upload.ts";
import { importBatch, printLongDeck, readAgain } from "./worker_tasks.ts";

/** Making, showing, changing, copying and deleting a deck. */
export const decks: Hono<Env> = new Hono<Env>();

decks.get("/new", (c) => c.html(newDeckPage(c)));

decks.post("/", ifRefused(newDeckPage), limitCreation("decks"), upload(readDeckForm), async (c) => {
  const { input, settings, blank, gentle, fingerprint } = c.req.valid("form");
  const batch = blank ? undefined : valueOrRefuse(await importBatch(c, input, 2));
  const empty = await newDeck(c, fingerprint, batch?.title);
  const deck = batch ? valueOrRefuse(playable(await fillWithinQuota(c, empty, batch))) : empty;
  await addDeck(c.get("deps").store, withSettings(deck, settings), batch ? mediaOf(batch) : []);
  if (gentle) await keepForGentle(c, deck);
  return seeOther(c, to.deck(deck.id));
});

decks.get("/:id", async (c) => c.html(await deckPage(c)));

decks.post(
  "/:id",
  ownerOnly,
  ifRefused(deckPage),
  limitCreation("decks"),
  upload(readDeckForm),
  async (c) => {
    const { store } = c.get("deps");
    const revision = c.req.valid("form");
    const before = await visibleDeck(c);
    // Reading a list is slow, so it is done once, and not again if the change must be retried.
    const source = await readSourceOf(store, before);
    const parsed = valueOrRefuse(
      await parseRevision(before, source, revision.input, {
        batch: (input) => importBatch(c, input, 2),
        list: (source, choices) => readAgain(c, source, choices),
      }),
    );
    if (parsed && bringsPairs(revision.input)) {
      await checkQuotas(c, before.owner, bytesOfBatch(parsed.batch));
    }
    const revise = (deck: Deck) => valueOrRefuse(revised(deck, revision, parsed));
    const changed = await changeDeck(store, before.id, revise, parsed && mediaOf(parsed.batch));
    const deck = deckOr404(changed);
    // A reload would lose a picture or a recording that has been chosen for the next pair.
    const stays = c.get("viewer").fragment && c.get("typed")?.has("stay");
    return stays
      ? c.html(await editorPage(c, deck, { saved: c.get("typed")?.has("title") }))
      : seeOther(c, to.deck(deck.id));
  },
);

decks.post("/:id/copies", limitCreation("decks"), form((fields) => fields), async (c) => {
  const { store } = c.get("deps");
  const original = await visibleDeck(c);
  const { id, title, words, frontWords } = original;
  const batch = await unpackInTurn(c, packed(store, original));
  const empty = await newDeck(c, `${id} ${words} ${frontWords}`, title);
  const copy = original.pairs.length > 0 ? await fillWithinQuota(c, empty, batch) : empty;
  await addDeck(store, { ...copy, notice: { about: "copy", of: title } }, mediaOf(batch));
  return seeOther(c, to.deck(copy.id));
});

decks.post("/:id/deletion", ownerOnly, async (c) => {
  await removeDeck(c.get("deps").store, idIn(c));
  // The site's own button asks for the list. Other programs rely on the redirect to My games.
  return seeOther(c, c.req.query("then") === "list" ? to.myDecks() : to.me());
});

decks.get("/:id/play", async (c) => {
  return c.html(<PlayDeckPage viewer={c.get("viewer")} deck={await visibleDeck(c)} />);
});

decks.get("/:id/print", async (c) => {
  const deck = await visibleDeck(c);
  if (isLong(deck)) return c.html(await printLongDeck(c, deck));
  return c.html(<PrintPage viewer={c.get("viewer")} deck={deck} />);
});

decks.route("/:id", deckFiles);
decks.route("/:id/pairs", pairs);
decks.route("/:id/sheets", sheets);

// A refused form leaves its POST address in the address bar, so a GET of it redirects to the page.
decks.get("/", (c) => seeOther(c, to.newDeck));

// It becomes its maker's Gentle favourite, so that Play still deals a Gentle game after any number
// of edits.
function keepForGentle(c: Ctx, { id, owner }: Deck): Promise<void> {
  return c.get("deps").store.change((draft) =>
    changeProfile(draft, owner, ({ favourites }) => {
      const { words: _, "front-words": __, ...rules } = favourites?.gentle ?? {};
      return { favourites: { ...favourites, gentle: { ...rules, mode: "gentle", deck: id } } };
    })
  );
}
