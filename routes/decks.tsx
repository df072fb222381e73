import { type Deck, DECK_LIMITS } from "../decks/deck.ts";
import { randomId } from "../game/random.ts";
import { addPictures, keepDeck, putDeck, removeDeck } from "../store/decks.ts";
import { DECKS } from "../store/kinds.ts";
import { DeckPage } from "../views/decks/deck.tsx";
import { NewDeckPage } from "../views/decks/new.tsx";
import { PlayDeckPage } from "../views/decks/play.tsx";
import { PrintPage } from "../views/decks/print.tsx";
import type { Html } from "../views/html.ts";
import type { Problem } from "../views/viewer.ts";
import { visibleDeck } from "./access.ts";
import { line, tidy } from "./forms/fields.ts";
import { editPictureDeck, newPictureDeck } from "./forms/picture_deck.ts";
import { emptyUpload, receive, type Upload } from "./forms/upload.ts";
import { readWordDeck } from "./forms/word_deck.ts";
import { addressOf } from "./http/address.ts";
import { html, seeOther } from "./http/answer.ts";
import { keepingForm } from "./http/failure.tsx";
import { enrol } from "./http/identity.ts";
import { countAgainst } from "./http/rate.ts";
import { found, Refusal } from "./http/refusal.ts";
import { idOf, type Routes, type Visit } from "./http/visit.ts";

/** Making, showing, changing and deleting a deck. */
export const deckRoutes: Routes = {
  "GET /decks/new": (visit) => html(visit, <NewDeckPage viewer={visit.viewer} />),
  "POST /decks": create,
  "GET /decks/:id": async (visit) => html(visit, await deckView(visit)),
  "GET /decks/:id/play": async (visit) =>
    html(visit, <PlayDeckPage viewer={visit.viewer} deck={await visibleDeck(visit)} />),
  "GET /decks/:id/print": async (visit) =>
    html(visit, <PrintPage viewer={visit.viewer} deck={await visibleDeck(visit)} />),
  "POST /decks/:id": edit,
  "POST /decks/:id/deletion": remove,
};

function create(visit: Visit): Promise<Response> {
  const { world: { store, random }, viewer } = visit;
  const upload = emptyUpload();
  return keepingForm(visit, async () => {
    await receiveInTurn(visit, upload);
    const typedTitle = line(upload.fields.get("title"), "title", DECK_LIMITS.title);
    const hasPictures = upload.pictures.length + upload.skipped.length > 0;
    const content = hasPictures ? newPictureDeck(upload) : await readWordDeck(upload);
    const guessed = content.kind === "words" && (content.reading.title ?? upload.file?.name);
    const title = typedTitle || titleFrom(guessed || viewer.t("decks.untitled"));
    const deck = { id: randomId(20, random), owner: await enrol(visit), title, ...content };
    await addPictures(store, deck.id, upload.pictures.map(({ bytes }) => bytes));
    await store.change((draft) => putDeck(draft, deck));
    return seeOther(visit, `/decks/${deck.id}`);
  }, (problem) => <NewDeckPage viewer={viewer} typed={upload.fields} problem={problem} />);
}

async function edit(visit: Visit): Promise<Response> {
  const { id } = owned(visit, await visibleDeck(visit));
  const upload = emptyUpload();
  return keepingForm(visit, async () => {
    await receiveInTurn(visit, upload);
    await visit.world.store.change(async (draft) => {
      putDeck(draft, await edited(found(await draft.read(DECKS, [id])), upload));
    });
    return seeOther(visit, `/decks/${id}`);
  }, (problem) => deckView(visit, upload.fields, problem));
}

async function remove(visit: Visit): Promise<Response> {
  await visit.world.store.change(async (draft) => {
    removeDeck(draft, owned(visit, found(await draft.read(DECKS, [idOf(visit)]))));
  });
  return seeOther(visit, "/me");
}

async function edited(deck: Deck, upload: Upload): Promise<Deck> {
  const title = line(upload.fields.get("title"), "title", DECK_LIMITS.title) || deck.title;
  const content = deck.kind === "words"
    ? await readWordDeck(upload, deck)
    : editPictureDeck(upload.fields, deck);
  return { id: deck.id, owner: deck.owner, title, ...content };
}

async function deckView(visit: Visit, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const deck = await visibleDeck(visit);
  await keepDeck(visit.world.store, deck);
  const mine = deck.owner === visit.player;
  return <DeckPage viewer={visit.viewer} {...{ deck, mine, typed, problem }} />;
}

function receiveInTurn(visit: Visit, upload: Upload): Promise<void> {
  countAgainst(visit, "decks");
  return visit.world.uploads.run(addressOf(visit), () => receive(visit.request, upload));
}

function owned({ player }: Visit, deck: Deck): Deck {
  if (deck.owner === player) return deck;
  throw new Refusal(403, (t) => t("problems.notOwner"));
}

function titleFrom(guess: string): string {
  const title = tidy(guess.replace(/\.(csv|tsv|txt|json|md)$/i, ""));
  return [...title].slice(0, DECK_LIMITS.title).join("");
}
