import { coverOf } from "@/decks/dealing.ts";
import type { Deck, DeckLabel } from "@/decks/deck.ts";
import { DAY } from "@/lib/days.ts";
import { byTitle } from "@/lib/titles.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";

/**
 * A deck in its owner's index. A deleted deck keeps its entry, so that its media can be found and
 * erased.
 */
export interface IndexEntry extends Omit<DeckLabel, "id"> {
  deleted?: true;
  /** The stored size of its parts. Absent for a deck that has not changed since version 1.0.0. */
  bytes?: DeckBytes;
}

/** The bytes of a deck's pairs, of the list that they were read from, and of all media it has had. */
export type DeckBytes = Partial<Record<"pairs" | "source" | "media", number>>;

/** Each player's decks, by player and the deck's id. */
export const DECK_INDEX: Kind<IndexEntry> = {
  name: "shelves",
  ...YEARLY,
  grace: 30 * DAY,
  extensible: true,
};

const UNLISTED: IndexEntry = { title: "", pairs: 0, deleted: true };

/** Drafts a deck's entry in its owner's index, with the sizes that have changed. */
export async function indexDeck(draft: Draft, deck: Deck, changed: DeckBytes): Promise<void> {
  const ids = [deck.owner, deck.id];
  const bytes = { ...(await draft.read(DECK_INDEX, ids))?.bytes, ...changed };
  const label = { title: deck.title, pairs: deck.pairs.length, cover: coverOf(deck) };
  draft.put(DECK_INDEX, ids, { ...label, changedAt: draft.now(), bytes });
}

/** Drafts the marking of a deck's entry as deleted. */
export async function unindexDeck(draft: Draft, { owner, id }: Deck): Promise<void> {
  const media = (await draft.read(DECK_INDEX, [owner, id]))?.bytes?.media;
  draft.put(DECK_INDEX, [owner, id], { ...UNLISTED, bytes: { media } });
}

/** Drafts the size of a medium that is being stored, and creates the entry if need be. */
export async function indexMedia(draft: Draft, { owner, id }: Deck, added: number): Promise<void> {
  const entry = await draft.read(DECK_INDEX, [owner, id]) ?? UNLISTED;
  const bytes = { ...entry.bytes, media: (entry.bytes?.media ?? 0) + added };
  draft.put(DECK_INDEX, [owner, id], { ...entry, bytes });
}

/** Returns the bytes that a player's decks take. */
export async function bytesHeldBy(store: Store, player: string): Promise<number> {
  const held = (await store.list(DECK_INDEX, [player])).filter(({ value }) => !value.deleted);
  const sizes = held.flatMap(({ value }) => Object.values(value.bytes ?? {}));
  return sizes.reduce((sum, bytes) => sum + bytes, 0);
}

/** Tells whether a deck was made by a player, who may have deleted it since. */
export async function wasMadeBy(store: Store, deck: string, player?: string): Promise<boolean> {
  return player !== undefined && await store.read(DECK_INDEX, [player, deck]) !== undefined;
}

/** Keeps a deck in its owner's list for another year. */
export async function renewIndexEntry(store: Store, { owner, id }: Deck): Promise<void> {
  await store.renew(DECK_INDEX, [owner, id]);
}

/** Lists the decks that a player owns, by title, with "Week 2" before "Week 10". */
export async function decksOf(store: Store, player: string | undefined): Promise<DeckLabel[]> {
  const listed = player ? await store.list(DECK_INDEX, [player]) : [];
  return listed
    .filter(({ value }) => !value.deleted)
    .map(({ ids, value: { bytes: _, ...label } }) => ({ id: ids[1], ...label }))
    .sort(byTitle);
}

/** Returns the ids of all the decks that a player has made, the deleted ones too. */
export async function everyDeckOf(store: Store, player: string): Promise<string[]> {
  return (await store.list(DECK_INDEX, [player])).map(({ ids }) => ids[1]);
}
