import { isArtDeck } from "../../decks/art.ts";
import type { Game } from "../../game/game.ts";
import { DAY } from "../../game/days.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";
import { openAlbum } from "./albums.ts";

/** The games dealt from people's own decks, by the deck's id and the game's, for erasing a deck. */
export const DEALT: Kind<true> = { name: "dealt", ...YEARLY, grace: 60 * DAY };

/** Drafts the note that a game holds some of its deck's pairs, or renews it. */
export function noteDealt(draft: Draft, { id, options: { deck }, pairs }: Game): void {
  if (isArtDeck(deck)) return;
  draft.put(DEALT, [deck, id], true);
  if (pairs.some((pair) => pair.some(({ picture }) => picture))) openAlbum(draft, deck);
}

/** Keeps that note for another year. */
export async function keepDealt(store: Store, { id, options: { deck } }: Game): Promise<void> {
  if (!isArtDeck(deck)) await store.renew(DEALT, [deck, id]);
}

/** Returns the ids of the games dealt from a deck. */
export async function gamesDealtFrom(store: Store, deck: string): Promise<string[]> {
  return (await store.list(DEALT, [deck])).map(({ ids }) => ids[1]);
}
