import { createHash } from "node:crypto";
import { DAY } from "@/lib/days.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";

/**
 * The ids of decks that games were dealt from, by an alias that is a hash of the id. A deck's id
 * gives access to the whole deck, so a game's picture addresses use the alias instead.
 */
export const DECK_ALIASES: Kind<string> = { name: "albums", ...YEARLY, grace: 60 * DAY };

/** Drafts a deck's alias, or renews it. */
export function addAlias(draft: Draft, deck: string): void {
  draft.put(DECK_ALIASES, [aliasOf(deck)], deck);
}

/** Tells whether a deck has an alias. One that was last dealt by version 1.0.0 has none. */
export function hasAlias(store: Store, deck: string): Promise<boolean> {
  return store.has(DECK_ALIASES, [aliasOf(deck)]);
}

/** Removes a deck's alias, after which its pictures' addresses stop working. */
export async function removeAlias(store: Store, deck: string): Promise<void> {
  await store.change((draft) => draft.remove(DECK_ALIASES, [aliasOf(deck)]));
}

/**
 * Returns a key for a picture that is the same in every game, and from which no other picture's key
 * can be guessed.
 */
export function pictureKey(deck: string, number: string): string {
  return `${aliasOf(deck)}-${number}-${hashOf(`picture ${deck} ${number}`)}`;
}

/** Returns the picture that a key from `pictureKey` names, if its deck's alias still exists. */
export async function pictureNamed(
  store: Store,
  key: string,
): Promise<{ deck: string; number: string } | undefined> {
  const [, alias, number] = key.match(/^([0-9a-f]{16})-(\d{1,9})-/) ?? [];
  const deck = alias && await store.read(DECK_ALIASES, [alias]);
  return deck && pictureKey(deck, number) === key ? { deck, number } : undefined;
}

function aliasOf(deck: string): string {
  return hashOf(`alias ${deck}`);
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
