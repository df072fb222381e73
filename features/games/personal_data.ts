import { isArtDeck } from "@/decks/art.ts";
import { everyDeckOf } from "@/features/decks/deck_index.ts";
import { latestInSeries, relinkSeries } from "@/features/rooms/series.ts";
import { playersIn } from "@/game/game.ts";
import { forgotten } from "@/game/leaving.ts";
import { jsonArrayMember, jsonMember, type PersonalData } from "@/store/personal_data.ts";
import { Store } from "@/store/store.ts";
import type { GameResult } from "./game_result.ts";
import { GAME_RESULTS } from "./history.ts";
import { playerView } from "./player_view.ts";
import { changeGame, GAMES } from "./records.ts";
import type { StoredGame } from "./stored_game.ts";
import { PLAYING } from "./unfinished.ts";

/** A player's games and results. A game that others played in stays theirs, without this player. */
export const gameData: PersonalData = {
  async *export(store, player) {
    const decks = await everyDeckOf(store, player);
    const results = await store.list(GAME_RESULTS, [player]);
    yield jsonMember("results", results.map(({ value }) => withoutOthersDeck(value, decks)));
    yield* jsonArrayMember("games", await everyGameOf(store, player), async (id) => {
      const game = await store.readable(GAMES, [id]);
      return game && exportedGame(game, player, store.now());
    });
  },
  async erase(store, player) {
    const followed: StoredGame[] = [];
    for (const id of await everyGameOf(store, player)) {
      const game = await eraseFromGame(store, id, player);
      if (!game?.rematch) continue;
      if (playersIn(game).size > 0) followed.push(game);
      // A rematch may hold a reserved seat with their name, though it is not in their list of
      // games.
      await eraseFromGame(store, (await latestInSeries(store, game)).id, player);
    }
    followed.sort((one, other) => other.createdAt - one.createdAt);
    for (const game of followed) await relinkSeries(store, game);
    await store.clear(PLAYING, [player]);
    await store.clear(GAME_RESULTS, [player]);
  },
};

/** Returns the ids of all of a player's games, finished or not. */
export async function everyGameOf(store: Store, player: string): Promise<string[]> {
  const finished = (await store.list(GAME_RESULTS, [player])).map(({ value }) => value.game);
  return [...finished, ...(await store.list(PLAYING, [player])).map(({ value }) => value)];
}

/** Removes the id of another person's deck, because the id gives access to the whole deck. */
export function withoutOthersDeck(played: GameResult, own: string[]): GameResult {
  const { options } = played;
  const known = isArtDeck(options.deck) || own.includes(options.deck);
  return known ? played : { ...played, options: { ...options, deck: "" } };
}

// It goes through `playerView`, because a download must not tell a hidden card or another player's identity.
function exportedGame(game: StoredGame, player: string, now: number): object {
  const { id, phase, seats, cards, daily } = playerView(game, player, now);
  const faces = cards.map((card) => card?.face ?? null);
  const sitting = seats.map(({ away: _away, offered: _offered, managed: _managed, ...seat }) =>
    seat
  );
  return { id, createdAt: game.createdAt, daily, phase, seats: sitting, faces, log: game.log };
}

async function eraseFromGame(
  store: Store,
  id: string,
  player: string,
): Promise<StoredGame | undefined> {
  const left = await changeGame<{ game: StoredGame }>(
    store,
    id,
    (game, now) => ({ game: forgotten(game, player, now) }),
  );
  if (left && playersIn(left.game).size === 0) await store.remove(GAMES, [id]);
  return left?.game;
}
