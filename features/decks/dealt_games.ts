import { isArtDeck } from "@/decks/art.ts";
import type { GameHooks } from "@/features/games/hooks.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { isDecided } from "@/game/table.ts";
import { DAY } from "@/lib/days.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { addAlias } from "./deck_aliases.ts";

/** The games dealt from people's own decks, by the deck's id and the game's, for erasing a deck. */
export const DEALT: Kind<true> = { name: "dealt", ...YEARLY, grace: 60 * DAY };

/** Indexes each game that holds pairs of a player's deck, for as long as the game is kept. */
export const deckHooks: GameHooks = {
  onDeal: noteDealt,
  onChange(draft, _before, after) {
    // This write extends a finished game by a year, so its index entry must be extended too.
    if (isDecided(after)) noteDealt(draft, after);
  },
};

function noteDealt(draft: Draft, { id, options: { deck }, pairs }: StoredGame): void {
  if (isArtDeck(deck)) return;
  draft.put(DEALT, [deck, id], true);
  if (pairs.some((pair) => pair.some(({ picture }) => picture))) addAlias(draft, deck);
}

/** Keeps a game's index entry for another year. */
export async function renewDealt(
  store: Store,
  { id, options: { deck } }: StoredGame,
): Promise<void> {
  if (!isArtDeck(deck)) await store.renew(DEALT, [deck, id]);
}

/** Returns the ids of the games dealt from a deck. */
export async function gamesDealtFrom(store: Store, deck: string): Promise<string[]> {
  return (await store.list(DEALT, [deck])).map(({ ids }) => ids[1]);
}
