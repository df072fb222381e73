import { isArtDeck, libraryPairs, type Words } from "@/decks/art.ts";
import { pairsOf } from "@/decks/dealing.ts";
import { type Deck, mediaIn } from "@/decks/deck.ts";
import type { Source } from "@/decks/import/imported.ts";
import { type Medium, withNumbers, withoutUnusedMedia } from "@/decks/media.ts";
import { bytesOfPairs, bytesOfSource } from "@/decks/stored_size.ts";
import type { Face, Pair } from "@/game/game.ts";
import { DAY } from "@/lib/days.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { DECK_INDEX, indexDeck, renewIndexEntry, unindexDeck } from "./deck_index.ts";
import { fromFormat1 } from "./format_1.ts";
import { addMedia, PICTURES, renewMedia, SOUNDS } from "./media.ts";

/** A deck's pairs as they are dealt, and its title if it is someone's own. */
export interface DeckToDeal {
  pairs: readonly Pair[];
  title?: string;
}

/** People's own decks, by id. */
export const DECKS: Kind<Deck> = {
  name: "decks",
  upgrades: [fromFormat1],
  ...YEARLY,
  extensible: true,
  shared: true,
};

/** The list that each deck last imported, by the deck's id, for reading it another way. */
export const SOURCES: Kind<Source> = { name: "sources", ...YEARLY, grace: 30 * DAY };

/** Reads a deck. It is frozen, because all readers share one cached copy. */
export function readDeck(store: Store, id: string): Promise<Deck | undefined> {
  return store.read(DECKS, [id]);
}

/** Reads the list that a deck last imported, if it can still be read another way. */
export async function readSourceOf(store: Store, { id, list }: Deck): Promise<Source | undefined> {
  return list?.ids && (list.source ?? await store.read(SOURCES, [id]));
}

/** Stores a deck unless it is there already, after its media so that it never lacks them. */
export async function addDeck(store: Store, deck: Deck, media: readonly Medium[]): Promise<void> {
  if (await store.has(DECKS, [deck.id])) return;
  await addMedia(store, deck, media.filter(({ hash }) => hash in deck.media));
  await store.change(async (draft) => {
    if (!await draft.read(DECKS, [deck.id])) await putDeck(draft, withoutUnusedMedia(deck));
  });
}

/**
 * Applies an edit, which may use new media, to a deck as it then stands, unless the deck is gone. An
 * edit that changes the deck ends its earlier notice.
 */
export async function changeDeck(
  store: Store,
  id: string,
  edit: (deck: Deck) => Deck,
  media: readonly Medium[] = [],
): Promise<Deck | undefined> {
  // An edit extends the deck by a year, so its media and its list are renewed too.
  const before = await readDeck(store, id);
  if (before) await renewDeck(store, before);
  const numbers = media.length > 0 ? await storeAhead(store, id, edit, media) : {};
  return rewrite(store, id, (deck) => {
    const numbered = { ...deck, media: { ...deck.media, ...numbers } };
    const after = edit(numbered);
    const isOutdated = after !== numbered && after.notice === deck.notice;
    return withoutUnusedMedia(isOutdated ? { ...after, notice: undefined } : after);
  });
}

/** Removes a deck; its media stay for the games that were dealt from it. */
export function removeDeck(store: Store, id: string): Promise<void> {
  return store.change(async (draft) => {
    const deck = await draft.read(DECKS, [id]);
    if (!deck) return;
    draft.remove(DECKS, [id]);
    await dropSource(draft, id);
    await unindexDeck(draft, deck);
  });
}

/** Keeps a deck for another year. */
export async function renewDeck(store: Store, deck: Deck): Promise<void> {
  if (!await store.renew(DECKS, [deck.id])) return;
  await renewIndexEntry(store, deck);
  await store.renew(SOURCES, [deck.id]);
  await renewMedia(store, deck);
}

/**
 * Keeps a deck for longer than usual, by calling `renew` for each of its records. The pictures and
 * sounds of the `dealt` faces are kept too, even if the deck no longer has them.
 */
export async function keepDeck(
  store: Store,
  id: string,
  dealt: readonly Face[],
  renew: <T>(kind: Kind<T>, ids: string[]) => Promise<unknown>,
): Promise<void> {
  if (isArtDeck(id)) return;
  const deck = await readDeck(store, id);
  if (deck) await Promise.all([renew(DECKS, [id]), renew(DECK_INDEX, [deck.owner, id])]);
  await renew(SOURCES, [id]);
  const pairs = [...deck?.pairs ?? [], ...dealt.map((front) => ({ front }))];
  for (const number of mediaIn(pairs, "picture")) await renew(PICTURES, [id, number]);
  for (const number of mediaIn(pairs, "sound")) await renew(SOUNDS, [id, number]);
}

/** Returns the pairs of a deck that is about to be dealt, if it exists. */
export async function deckToDeal(
  store: Store,
  { deck: id, words, "front-words": frontWords }: { deck: string } & Words,
): Promise<DeckToDeal | undefined> {
  if (isArtDeck(id)) {
    const pairs = await libraryPairs(id, words, frontWords);
    return pairs && { pairs };
  }
  const deck = await readDeck(store, id);
  if (!deck) return;
  await renewDeck(store, deck);
  return { pairs: pairsOf(deck), title: deck.title };
}

// The edit is tried first, so that no media are stored for an edit that will be refused.
async function storeAhead(
  store: Store,
  id: string,
  edit: (deck: Deck) => Deck,
  media: readonly Medium[],
): Promise<Deck["media"]> {
  const reserved = await rewrite(store, id, (deck) => {
    const numbered = withNumbers(deck, media);
    edit(numbered);
    return numbered;
  });
  if (reserved) await addMedia(store, reserved, media);
  return reserved?.media ?? {};
}

function rewrite(store: Store, id: string, edit: (deck: Deck) => Deck): Promise<Deck | undefined> {
  return store.change(async (draft) => {
    const before = await draft.read(DECKS, [id]);
    if (!before) return;
    const after = edit(before);
    if (before.list?.ids && !after.list?.ids) await dropSource(draft, id);
    return putDeck(draft, after);
  });
}

async function dropSource(draft: Draft, id: string): Promise<void> {
  if (await draft.read(SOURCES, [id])) draft.remove(SOURCES, [id]);
}

async function putDeck(draft: Draft, { list, ...rest }: Deck): Promise<Deck> {
  const deck = { ...rest, list: list && { ...list, source: undefined } };
  const source = list?.ids && list.source;
  const kept = source ? { source: bytesOfSource(source) } : list?.ids ? {} : { source: 0 };
  await indexDeck(draft, deck, { pairs: bytesOfPairs(deck.pairs), ...kept });
  if (source) {
    // KV frees the parts of a long record on overwriting only if the record was read first.
    await draft.read(SOURCES, [deck.id]);
    draft.put(SOURCES, [deck.id], source);
  }
  draft.put(DECKS, [deck.id], deck);
  return deck;
}
