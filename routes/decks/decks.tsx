import { Hono } from "hono";
import { type Deck, type PictureDeck, titleFrom, type WordDeck } from "../../decks/deck.ts";
import { editPictureDeck, newPictureDeck } from "../../decks/picture_deck.ts";
import { readWordDeck } from "../../decks/word_deck.ts";
import { addDeck, changeDeck, keepDeck, removeDeck } from "../../store/records/decks.ts";
import { to } from "../../views/addresses.ts";
import { DeckPage } from "../../views/decks/deck.tsx";
import { NewDeckPage } from "../../views/decks/new.tsx";
import { PlayDeckPage } from "../../views/decks/play.tsx";
import { PrintPage } from "../../views/decks/print.tsx";
import type { Html } from "../../views/html.ts";
import type { Problem } from "../../views/viewer.ts";
import { seeOther } from "../answers.ts";
import type { Ctx, Env } from "../env.ts";
import { idIn } from "../fields.ts";
import { ifRefused } from "../middleware/errors.tsx";
import { enrol } from "../middleware/player.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { idFor } from "../press.ts";
import { found } from "../refusal.ts";
import { ownerOnly, visibleDeck } from "./access.ts";
import { accepted, type DeckForm, readDeckForm } from "./deck_form.ts";
import { deckFiles } from "./files.ts";
import { upload } from "./upload.ts";

const ID_LENGTH = 20;

/** Making, showing, changing and deleting a deck. */
export const decks: Hono<Env> = new Hono<Env>();

decks.get("/new", (c) => c.html(newDeckPage(c)));

decks.post("/", ifRefused(newDeckPage), rateLimit("decks"), upload(readDeckForm), async (c) => {
  const { world: { store }, viewer: { t } } = c.var;
  const sent = c.req.valid("form");
  const content = await contentOf(sent);
  const foundTitle = content.kind === "words" ? content.reading.title ?? sent.file : undefined;
  const owner = await enrol(c);
  const deck: Deck = {
    id: idFor(c, `deck ${owner} ${sent.fingerprint}`, ID_LENGTH),
    owner,
    title: sent.title || titleFrom(foundTitle || t("decks.untitled")),
    ...content,
  };
  await addDeck(store, deck, sent.pictures.map(({ bytes }) => bytes));
  return seeOther(c, to.deck(deck.id));
});

decks.get("/:id", async (c) => c.html(await deckPage(c)));

decks.post(
  "/:id",
  ownerOnly,
  ifRefused(deckPage),
  rateLimit("decks"),
  upload(readDeckForm),
  async (c) => {
    const { title, list, file, choices, pictureEdit } = c.req.valid("form");
    const before = await visibleDeck(c);
    // Reading a list is slow, so it is done once, and not again if the change must be retried.
    const reread = before.kind === "words"
      ? accepted(await readWordDeck(list, choices, before), file)
      : {};
    const changed = await changeDeck(c.var.world.store, before.id, (deck) => ({
      ...deck,
      ...deck.kind === "pictures" ? accepted(editPictureDeck(deck, pictureEdit)) : reread,
      title: title || deck.title,
    }));
    return seeOther(c, to.deck(found(changed).id));
  },
);

decks.post("/:id/deletion", ownerOnly, async (c) => {
  await removeDeck(c.var.world.store, idIn(c));
  return seeOther(c, to.me());
});

decks.get("/:id/play", async (c) => {
  return c.html(<PlayDeckPage viewer={c.var.viewer} deck={await visibleDeck(c)} />);
});

decks.get("/:id/print", async (c) => {
  return c.html(<PrintPage viewer={c.var.viewer} deck={await visibleDeck(c)} />);
});

decks.route("/:id", deckFiles);

// A refused form leaves its own address in the browser, and opening that leads back to its page.
decks.get("/", (c) => seeOther(c, to.newDeck));

async function contentOf(sent: DeckForm): Promise<WordDeck | PictureDeck> {
  const { list, file, choices, pictures, skipped } = sent;
  return pictures.length + skipped.length > 0
    ? accepted(newPictureDeck(pictures.map(({ name }) => name), skipped))
    : accepted(await readWordDeck(list, choices), file);
}

function newDeckPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Html {
  return <NewDeckPage viewer={c.var.viewer} typed={typed} problem={problem} />;
}

async function deckPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { world: { store }, viewer, player } = c.var;
  const deck = await visibleDeck(c);
  await keepDeck(store, deck);
  return <DeckPage {...{ viewer, deck, typed, problem }} mine={deck.owner === player} />;
}
