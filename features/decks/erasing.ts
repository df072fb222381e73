import { changeGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import type { Pair } from "@/game/game.ts";
import { givenUp } from "@/game/leaving.ts";
import { defaultOptions } from "@/game/modes.ts";
import { isDecided } from "@/game/table.ts";
import { Store } from "@/store/store.ts";
import { DEALT, gamesDealtFrom } from "./dealt_games.ts";
import { removeAlias } from "./deck_aliases.ts";
import { PICTURES, SOUNDS } from "./media.ts";

/** Returns what stands in the place of an erased pair: two cards with its number. */
export function numberedPair(place: number): Pair {
  return [{ text: String(place + 1) }];
}

/** Ends a game whose deck has been erased, and puts numbers in the place of its faces. */
function withoutDeck(game: StoredGame, now: number): StoredGame {
  const ended: StoredGame = isDecided(game) ? game : givenUp(game, now);
  const pairs = game.pairs.map((_, pair) => numberedPair(pair));
  // A pupil's round lists some of its words.
  const round = ended.round && { ...ended.round, shared: undefined };
  const options = { ...game.options, deck: defaultOptions(game.options.mode).deck };
  return {
    ...ended,
    pairs,
    options,
    round,
    title: undefined,
    deckErased: true,
    edits: ended.edits + 1,
  };
}

/** Takes a deck's words and pictures out of every game that was dealt from it, and removes its media. */
export async function eraseDeckContents(store: Store, deck: string): Promise<void> {
  await eraseFromGames(store, await gamesDealtFrom(store, deck), new Set([deck]));
  await removeAlias(store, deck);
  await store.clear(PICTURES, [deck]);
  await store.clear(SOUNDS, [deck]);
  await store.clear(DEALT, [deck]);
}

/** Applies `withoutDeck` to those of some games that were dealt from any of some decks. */
export async function eraseFromGames(
  store: Store,
  games: string[],
  decks: Set<string>,
): Promise<void> {
  for (const id of games) {
    await changeGame(store, id, (game, now) => {
      return { game: decks.has(game.options.deck) ? withoutDeck(game, now) : game };
    });
  }
}
