import { isArtDeck, libraryPairs } from "../../decks/art.ts";
import { type Deck, pairsOf, photosOf } from "../../decks/deck.ts";
import type { Pair } from "../../game/game.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";
import { addPictures, usePicture } from "./pictures.ts";
import { keepShelved, shelve, unshelve } from "./shelves.ts";

/** People's own decks, by id. */
export const DECKS: Kind<Deck> = { name: "decks", ...YEARLY };

/** Reads a deck. */
export function readDeck(store: Store, id: string): Promise<Deck | undefined> {
  return store.read(DECKS, [id]);
}

/** Stores a deck unless it is there already, after its pictures so that it never lacks them. */
export async function addDeck(store: Store, deck: Deck, pictures: Uint8Array[]): Promise<void> {
  if (await readDeck(store, deck.id)) return;
  await addPictures(store, deck.id, pictures);
  await store.change((draft) => putDeck(draft, deck));
}

/** Applies an edit to a deck as it then stands and returns the result, unless the deck is gone. */
export function changeDeck(
  store: Store,
  id: string,
  edit: (deck: Deck) => Deck,
): Promise<Deck | undefined> {
  return store.change(async (draft) => {
    const deck = await draft.read(DECKS, [id]);
    return deck && putDeck(draft, edit(deck));
  });
}

/** Removes a deck; its pictures stay for the games that were dealt from it. */
export function removeDeck(store: Store, id: string): Promise<void> {
  return store.change(async (draft) => {
    const deck = await draft.read(DECKS, [id]);
    if (!deck) return;
    draft.remove(DECKS, [id]);
    unshelve(draft, deck);
  });
}

/** Keeps a deck for another year. */
export async function keepDeck(store: Store, deck: Deck): Promise<void> {
  if (!await store.renew(DECKS, [deck.id])) return;
  await keepShelved(store, deck);
  for (const { number } of photosOf(deck)) await usePicture(store, deck.id, number);
}

/** Returns the pairs of a built-in or stored deck that is about to be dealt, if it exists. */
export async function pairsToDeal(
  store: Store,
  id: string,
  words?: string,
): Promise<Pair[] | undefined> {
  if (isArtDeck(id)) return await libraryPairs(id, words);
  const deck = await readDeck(store, id);
  if (deck) await keepDeck(store, deck);
  return deck && pairsOf(deck);
}

function putDeck(draft: Draft, deck: Deck): Deck {
  draft.put(DECKS, [deck.id], deck);
  shelve(draft, deck);
  return deck;
}
