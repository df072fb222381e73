import { createHash } from "node:crypto";
import { DAY } from "../../game/days.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";

/**
 * The ids of decks that games were dealt from, by a hash of the id. A deck's id is its link, which a
 * seat in a room does not give, so its pictures have addresses under that hash.
 */
export const ALBUMS: Kind<string> = { name: "albums", ...YEARLY, grace: 60 * DAY };

/** Drafts a deck's album, or renews it. */
export function openAlbum(draft: Draft, deck: string): void {
  draft.put(ALBUMS, [albumOf(deck)], deck);
}

/** Tells whether a deck has an album, as it has not if it was last dealt by the first release. */
export function hasAlbum(store: Store, deck: string): Promise<boolean> {
  return store.has(ALBUMS, [albumOf(deck)]);
}

/** Removes a deck's album, which ends its pictures' addresses. */
export async function closeAlbum(store: Store, deck: string): Promise<void> {
  await store.change((draft) => draft.remove(ALBUMS, [albumOf(deck)]));
}

/** Returns a name for a picture that is the same in every game, and leads to no other picture. */
export function pictureKey(deck: string, number: string): string {
  return `${albumOf(deck)}-${number}-${hashOf(`picture ${deck} ${number}`)}`;
}

/** Returns the picture that a key names, if `pictureKey` made it and its album is open. */
export async function pictureNamed(
  store: Store,
  key: string,
): Promise<{ deck: string; number: string } | undefined> {
  const [, album, number] = key.match(/^([0-9a-f]{16})-(\d{1,9})-/) ?? [];
  const deck = album && await store.read(ALBUMS, [album]);
  return deck && pictureKey(deck, number) === key ? { deck, number } : undefined;
}

function albumOf(deck: string): string {
  return hashOf(`album ${deck}`);
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
