import { artOf, isArtDeck } from "../decks/art.ts";
import { type Deck, type DeckLabel, pairsOf } from "../decks/deck.ts";
import type { Pair } from "../game/game.ts";
import type { Draft } from "./draft.ts";
import { DECKS, PICTURES, SHELVES } from "./kinds.ts";
import type { Store } from "./store.ts";

/** Drafts a deck, new or changed, and its place in its owner's list. */
export function putDeck(draft: Draft, deck: Deck): void {
  draft.put(DECKS, [deck.id], deck);
  draft.put(SHELVES, [deck.owner, deck.id], { title: deck.title, pairs: pairsOf(deck).length });
}

/** Stores a new deck's pictures, numbered from 1, one at a time to stay within a commit's size. */
export async function addPictures(store: Store, deck: string, files: Uint8Array[]): Promise<void> {
  for (const [index, bytes] of files.entries()) {
    await store.change((draft) => draft.put(PICTURES, [deck, `${index + 1}`], bytes.toBase64()));
  }
}

/** Drafts a deck's removal; its pictures stay for the games that were dealt from it. */
export function removeDeck(draft: Draft, { id, owner }: Deck): void {
  draft.remove(DECKS, [id]);
  draft.put(SHELVES, [owner, id], { title: "", pairs: 0, deleted: true });
}

/** Keeps a deck for another year. */
export async function keepDeck(store: Store, deck: Deck): Promise<void> {
  if (!await store.renew(DECKS, [deck.id])) return;
  await store.renew(SHELVES, [deck.owner, deck.id]);
  for (const { number } of deck.kind === "pictures" ? deck.photos : []) {
    await store.renew(PICTURES, [deck.id, `${number}`]);
  }
}

/** Returns the pairs of a built-in or stored deck that is about to be dealt, if it exists. */
export async function pairsToDeal(store: Store, id: string): Promise<Pair[] | undefined> {
  if (isArtDeck(id)) return (await artOf(id)).pairs;
  const deck = await store.read(DECKS, [id]);
  if (deck) await keepDeck(store, deck);
  return deck && pairsOf(deck);
}

/** Lists the decks that a player owns, by title. */
export async function shelfOf(store: Store, player: string | undefined): Promise<DeckLabel[]> {
  const listed = player ? await store.list(SHELVES, [player]) : [];
  return listed
    .filter(({ value }) => !value.deleted)
    .map(({ ids, value }) => ({ id: ids[1], title: value.title, pairs: value.pairs }))
    .sort((one, other) => one.title.localeCompare(other.title));
}
