import { artOf, isArtDeck } from "@/decks/art.ts";
import { pairsOf } from "@/decks/dealing.ts";
import { type Deck, isDeckId } from "@/decks/deck.ts";
import { decksOf } from "@/features/decks/deck_index.ts";
import { readDeck } from "@/features/decks/records.ts";
import { pairsHeldBy } from "@/game/deal.ts";
import type { Store } from "@/store/store.ts";
import type { OwnDeck } from "@/views/games/setup/props.ts";

// A cover requires reading the whole deck, on every change to the form.
const MAX_COVERS = 6;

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
    ...owned.slice(0, MAX_COVERS).map(({ id }) => id),
  ]);
  const read = await Promise.all([...ids].map((id) => readDeck(store, id)));
  const covered = read.filter((deck) => !!deck).map(withCover);
  const shared = covered.filter((deck) => !owned.some(({ id }) => id === deck.id));
  return [
    ...shared.map((deck) => ({ ...deck, shared: true })),
    ...owned.map(({ id, title }) => covered.find((deck) => deck.id === id) ?? { id, title }),
  ];
}

function withCover(deck: Deck): OwnDeck {
  return { id: deck.id, title: deck.title, cover: pairsOf(deck)[0] };
}
