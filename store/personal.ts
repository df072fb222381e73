import type { Deck } from "../decks/deck.ts";
import { type Game, playersIn } from "../game/game.ts";
import type { Performance } from "../game/records.ts";
import { forgotten, withoutDeck } from "../game/leaving.ts";
import { eraseChallengesOf } from "./challenges.ts";
import { eraseClassesOf } from "./classes/erasing.ts";
import type { Kind } from "./kind.ts";
import * as kinds from "./kinds.ts";
import { rankOf } from "./order.ts";
import { DEALT, gamesDealtFrom } from "./records/dealt.ts";
import { SOURCES } from "./records/decks.ts";
import { SOUNDS } from "./records/media.ts";
import { changeGame } from "./records/games.ts";
import { JOURNEYS } from "./records/journeys.ts";
import { eraseKey } from "./records/keys.ts";
import { type Profile, profileOf } from "./records/profiles.ts";
import { remove } from "./removing.ts";
import { latestInSeries, relinkSeries } from "./sequels.ts";
import type { Store } from "./store.ts";
import { eraseTraces } from "./traces.ts";

/** Everything that is stored about one player, with games and decks by their ids. */
export interface Holdings {
  profile: Profile;
  performances: Performance[];
  games: string[];
  decks: Deck["id"][];
}

const BY_PLAYER = [
  kinds.PLAYING,
  kinds.PERFORMANCES,
  kinds.DAILY_GAMES,
  kinds.SHELVES,
  kinds.DEVICES,
] as Kind<unknown>[];

/** Gathers what is stored about a player. */
export async function holdingsOf(store: Store, player: string): Promise<Holdings> {
  const performances = (await store.list(kinds.PERFORMANCES, [player])).map(({ value }) => value);
  const playing = (await store.list(kinds.PLAYING, [player])).map(({ value }) => value);
  return {
    profile: await profileOf(store, player),
    performances,
    games: [...performances.map(({ game }) => game), ...playing],
    decks: (await store.list(kinds.SHELVES, [player])).map(({ ids }) => ids[1]),
  };
}

/** Deletes what is stored about a player, lists last, so that a second try finds what is left. */
export async function erasePlayer(store: Store, player: string): Promise<void> {
  await eraseClassesOf(store, player);
  await eraseChallengesOf(store, player);
  await eraseKey(store, player);
  const { performances, games, decks } = await holdingsOf(store, player);
  for (const id of decks) await eraseDeck(store, id, games);
  const followed: Game[] = [];
  for (const id of games) {
    const game = await eraseFromGame(store, id, player);
    if (game?.rematch && playersIn(game).size > 0) followed.push(game);
    // A rematch keeps a seat under their name, though it is in no list of theirs until they sit.
    if (game?.rematch) await eraseFromGame(store, (await latestInSeries(store, game)).id, player);
  }
  followed.sort((one, other) => other.createdAt - one.createdAt);
  for (const game of followed) await relinkSeries(store, game);
  for (const played of performances) {
    if (played.daily) await remove(store, kinds.DAILY_RESULTS, [played.daily, rankOf(played)]);
  }
  await remove(store, JOURNEYS, [player]);
  await remove(store, kinds.PROFILES, [player]);
  for (const kind of BY_PLAYER) await store.clear(kind, [player]);
  await eraseTraces(store, player, decks);
}

// Games dealt before decks kept a note of them can be found only among the maker's own.
async function eraseDeck(store: Store, deck: string, own: string[]): Promise<void> {
  await remove(store, kinds.DECKS, [deck]);
  for (const id of new Set([...await gamesDealtFrom(store, deck), ...own])) {
    await changeGame(store, id, (game, now) => {
      return { game: game.options.deck === deck ? withoutDeck(game, now) : game };
    });
  }
  await store.clear(kinds.PICTURES, [deck]);
  await store.clear(SOUNDS, [deck]);
  await remove(store, SOURCES, [deck]);
  await store.clear(DEALT, [deck]);
}

async function eraseFromGame(store: Store, id: string, player: string): Promise<Game | undefined> {
  const left = await changeGame(store, id, (game, now) => ({ game: forgotten(game, player, now) }));
  if (left && playersIn(left.game).size === 0) await remove(store, kinds.GAMES, [id]);
  return left?.game;
}
