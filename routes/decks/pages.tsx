import type { Deck, DeckPair } from "@/decks/deck.ts";
import { profileOf } from "@/features/account/profiles.ts";
import { hasKey } from "@/features/account/sign_in.ts";
import { classesOf } from "@/features/classes/class_records.ts";
import { renewDeck } from "@/features/decks/records.ts";
import { linkFields } from "@/features/games/setup/fields.ts";
import type { Ctx } from "@/routes/env.ts";
import { readOptionalNumber } from "@/routes/fields.ts";
import { drafted } from "@/routes/games/setup/draft.ts";
import { found } from "@/routes/refusal.ts";
import { type AboutTheOwner, DeckPage } from "@/views/decks/deck.tsx";
import { NewDeckPage } from "@/views/decks/new.tsx";
import { PairPage } from "@/views/decks/pair.tsx";
import type { EditorProps } from "@/views/decks/props.ts";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { visibleDeck } from "./access.ts";
import { valueOrRefuse } from "./refusals.ts";

/** Renders the ways to make a deck, with any form that was refused. */
export function newDeckPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Html {
  const mode = (typed?.get("mode") ?? c.req.query("mode")) === "gentle" ? "gentle" : undefined;
  return <NewDeckPage viewer={c.get("viewer")} {...{ mode, typed, problem }} />;
}

/** Renders the deck in the path, with any form that was refused. */
export async function deckPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store }, viewer, player } = c.var;
  const deck = await visibleDeck(c);
  await renewDeck(store, deck);
  const page = readOptionalNumber(c.req.query("page"));
  const query = c.req.query("q");
  const mine = deck.owner === player;
  const owner = mine ? await aboutTheOwner(c, deck) : {};
  const classes = await classesOf(store, player);
  return <DeckPage {...{ viewer, deck, classes, typed, problem, page, query, mine }} {...owner} />;
}

/** Renders a deck for its owner, with a note of the change that they have just made. */
export async function editorPage(
  c: Ctx,
  deck: Deck,
  done: Pick<EditorProps, "added" | "saved">,
): Promise<Html> {
  const owner = await aboutTheOwner(c, deck);
  const classes = await classesOf(c.get("deps").store, deck.owner);
  return (
    <DeckPage viewer={c.get("viewer")} deck={deck} classes={classes} {...owner} {...done} mine />
  );
}

/** Renders the form of the pair in the path, as typed if it was refused. */
export async function pairPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const deck = await visibleDeck(c);
  const pair = valueOrRefuse<DeckPair>(pairIn(c, deck) ?? { refused: "no-pair" });
  return <PairPage viewer={c.get("viewer")} {...{ deck, pair, typed, problem }} />;
}

/** Returns the id of the pair in the path, and refuses with 404 what cannot be one. */
export function pairId(c: Ctx): number {
  return Number(found(c.req.param("pair")?.match(/^\d{1,9}$/)?.[0]));
}

async function aboutTheOwner(c: Ctx, { id, owner }: Deck): Promise<AboutTheOwner> {
  const { store } = c.get("deps");
  const [hasRecoveryKey, { favourites }] = await Promise.all([
    hasKey(store, owner),
    profileOf(store, owner),
  ]);
  if (favourites?.gentle?.deck !== id) return { hasRecoveryKey };
  // The favourite is validated again, since the deck may have shrunk.
  const { choices } = await drafted(store, new URLSearchParams(favourites.gentle));
  return { hasRecoveryKey, gentle: linkFields(choices) };
}

function pairIn(c: Ctx, { pairs }: Deck): DeckPair | undefined {
  const wanted = pairId(c);
  return pairs.find(({ id }) => id === wanted);
}
