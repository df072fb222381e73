import { sharedTexts } from "../../decks/dealing.ts";
import { type Deck, type DeckPair, isLong } from "../../decks/deck.ts";
import { keepDeck, turnFor } from "../../store/records/decks.ts";
import { hasKey } from "../../store/records/keys.ts";
import { DeckPage } from "../../views/decks/deck.tsx";
import { NewDeckPage } from "../../views/decks/new.tsx";
import { PairPage } from "../../views/decks/pair.tsx";
import type { EditorProps } from "../../views/decks/props.ts";
import type { Html } from "../../views/html.ts";
import type { Problem } from "../../views/viewer.ts";
import type { Ctx } from "../env.ts";
import { readHint } from "../fields.ts";
import { found } from "../refusal.ts";
import { visibleDeck } from "./access.ts";
import { accepted } from "./refusals.ts";

/** Draws the ways to make a deck, with any form that was refused. */
export function newDeckPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Html {
  return <NewDeckPage viewer={c.var.viewer} typed={typed} problem={problem} />;
}

/** Draws the deck in the path, with any form that was refused. */
export async function deckPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { world: { store }, viewer, player } = c.var;
  const deck = await visibleDeck(c);
  await keepDeck(store, deck);
  const page = readHint(c.req.query("page"));
  const mine = deck.owner === player;
  const keyless = mine && !await hasKey(store, player);
  await turnFor(deck);
  // Its answer is kept, so the page's longest step takes a turn of its own.
  if (mine && isLong(deck)) sharedTexts(deck);
  await turnFor(deck);
  return <DeckPage {...{ viewer, deck, typed, problem, page, mine, keyless }} />;
}

/** Draws a deck for its owner, with word of what they have just done to it. */
export async function editorPage(
  c: Ctx,
  deck: Deck,
  done: Pick<EditorProps, "added" | "saved">,
): Promise<Html> {
  const keyless = !await hasKey(c.var.world.store, deck.owner);
  return <DeckPage viewer={c.var.viewer} deck={deck} keyless={keyless} {...done} mine />;
}

/** Draws the form of the pair in the path, as typed if it was refused. */
export async function pairPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const deck = await visibleDeck(c);
  const pair = accepted<DeckPair>(pairIn(c, deck) ?? { refused: "no-pair" });
  return <PairPage viewer={c.var.viewer} {...{ deck, pair, typed, problem }} />;
}

/** Returns the id of the pair in the path, and refuses with 404 what cannot be one. */
export function pairId(c: Ctx): number {
  return Number(found(c.req.param("pair")?.match(/^\d{1,9}$/)?.[0]));
}

function pairIn(c: Ctx, { pairs }: Deck): DeckPair | undefined {
  const wanted = pairId(c);
  return pairs.find(({ id }) => id === wanted);
}
