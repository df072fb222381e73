import { artOf, isArtDeck } from "@/decks/art.ts";
import { pairsOf } from "@/decks/dealing.ts";
import { type Deck, isDeckId, latestFirst } from "@/decks/deck.ts";
import { profileOf } from "@/features/account/profiles.ts";
import { decksOf } from "@/features/decks/deck_index.ts";
import { readDeck } from "@/features/decks/records.ts";
import { historyOf } from "@/features/games/history.ts";
import { pairsHeldBy } from "@/game/deal.ts";
import type { Store } from "@/store/store.ts";
import type { OwnDeck } from "@/views/games/setup/props.ts";

// A cover requires reading the whole deck, on every change to the form.
const MAX_COVERS = 6;

const MAX_RECENT = 4;
const GAMES_SEARCHED = 10;

/** Counts the pairs that a deck can deal together, as far as a game can use, if the deck exists. */
export async function pairsHeld(store: Store, id: string): Promise<number | undefined> {
  const own = isDeckId(id) ? await readDeck(store, id) : undefined;
  const pairs = isArtDeck(id) ? (await artOf(id)).pairs : own && pairsOf(own);
  return pairs && pairsHeldBy(pairs);
}

/** Lists the decks that are named, which may be other people's, and then the player's own. */
export async function decksOnOffer(
  store: Store,
  player: string | undefined,
  named: string[],
): Promise<OwnDeck[]> {
  const owned = await decksOf(store, player);
  const ids = new Set([
    ...named.filter(isDeckId),
    ...latestFirst(owned).slice(0, MAX_COVERS).map(({ id }) => id),
  ]);
  const read = await Promise.all([...ids].map((id) => readDeck(store, id)));
  const covered = read.filter((deck) => !!deck).map(withCover);
  const shared = covered.filter((deck) => !owned.some(({ id }) => id === deck.id));
  return [
    ...shared.map((deck) => ({ ...deck, shared: true })),
    ...owned.map(({ id, title, changedAt }) => ({
      id,
      title,
      changedAt,
      cover: covered.find((deck) => deck.id === id)?.cover,
    })),
  ];
}

/**
 * Returns the ids of a few decks to show first: any that came by a link, that of the last set-up, and
 * those of the player's latest games and edits. A press in the form does not change their order.
 */
export async function recentDecksOf(
  store: Store,
  player: string | undefined,
  offered: OwnDeck[],
): Promise<string[]> {
  const [{ setup }, { played }] = await Promise.all([
    profileOf(store, player),
    historyOf(store, player, GAMES_SEARCHED),
  ]);
  const used = [
    ...played.map(({ options, endedAt }) => ({ id: options.deck, at: endedAt })),
    ...offered.map(({ id, changedAt = 0 }) => ({ id, at: changedAt })),
  ].sort((one, other) => other.at - one.at);
  const shared = offered.filter(({ shared }) => shared);
  const ids = new Set([...shared, { id: setup?.deck ?? "" }, ...used].map(({ id }) => id));
  const isOnOffer = (id: string) => isArtDeck(id) || offered.some((deck) => deck.id === id);
  return [...ids].filter(isOnOffer).slice(0, MAX_RECENT);
}

function withCover(deck: Deck): OwnDeck {
  return { id: deck.id, title: deck.title, cover: pairsOf(deck)[0] };
}
