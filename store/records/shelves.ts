import type { Deck, DeckLabel } from "../../decks/deck.ts";
import { DAY } from "../../game/days.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";

/** A deck in its owner's list; a deleted one stays listed for the sake of its media. */
export interface Shelved {
  title: string;
  pairs: number;
  deleted?: true;
}

/** Each player's decks, by player and the deck's id. */
export const SHELVES: Kind<Shelved> = { name: "shelves", ...YEARLY, grace: 30 * DAY };

/** Drafts a deck's place in its owner's list. */
export function shelve(draft: Draft, deck: Deck): void {
  draft.put(SHELVES, [deck.owner, deck.id], { title: deck.title, pairs: deck.pairs.length });
}

/** Drafts a deck's disappearance from its owner's list. */
export function unshelve(draft: Draft, { owner, id }: Deck): void {
  draft.put(SHELVES, [owner, id], { title: "", pairs: 0, deleted: true });
}

/** Tells whether a deck was made by a player, who may have deleted it since. */
export async function wasMadeBy(store: Store, deck: string, player?: string): Promise<boolean> {
  return player !== undefined && await store.read(SHELVES, [player, deck]) !== undefined;
}

/** Keeps a deck in its owner's list for another year. */
export async function keepShelved(store: Store, { owner, id }: Deck): Promise<void> {
  await store.renew(SHELVES, [owner, id]);
}

/** Lists the decks that a player owns, by title. */
export async function shelfOf(store: Store, player: string | undefined): Promise<DeckLabel[]> {
  const listed = player ? await store.list(SHELVES, [player]) : [];
  return listed
    .filter(({ value }) => !value.deleted)
    .map(({ ids, value }) => ({ id: ids[1], title: value.title, pairs: value.pairs }))
    .sort((one, other) => one.title.localeCompare(other.title));
}
