import { renewDealt } from "@/features/decks/dealt_games.ts";
import { GAME_HOOKS } from "@/features/game_hooks.ts";
import { withClockCorrected } from "@/game/clock.ts";
import { playersIn } from "@/game/game.ts";
import { withEveryOption } from "@/game/options.ts";
import { resultOf } from "@/game/result.ts";
import { finalTable, isDecided, isInPlay, isPlaying } from "@/game/table.ts";
import { DAY } from "@/lib/days.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEAR } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { renewGameResults } from "./history.ts";
import { isExercise, type StoredGame } from "./stored_game.ts";
import { listedGames, unlistGame } from "./unfinished.ts";

/** Games, by id. */
export const GAMES: Kind<StoredGame> = {
  name: "games",
  completed: (game) => withEveryOption(game.round?.waits ? { ...game, waitsForStart: true } : game),
  // A pupil's round holds a child's name, and its result is stored elsewhere, so it expires sooner.
  kept: (game) => isDecided(game) && !isExercise(game) ? YEAR : 30 * DAY,
  grace: DAY / 2,
};

/** A change to a game at a moment. It may add other writes to the same transaction. */
export type Rule<T extends { game: StoredGame }> = (
  game: StoredGame,
  now: number,
  draft: Draft,
) => T | Promise<T>;

/** Reads a game, from the store or as part of a change. */
export async function readGame(from: Store | Draft, id: string): Promise<StoredGame | undefined> {
  const game = await from.read(GAMES, [id]);
  return game && withClockCorrected(game, from.now());
}

/** Calls back whenever a game may have changed, until the returned function is called. */
export function watchGame(store: Store, id: string, changed: () => void): () => void {
  return store.watch(GAMES, [id], changed);
}

/** Drafts a new game, and its place in its players' lists. */
export function addGame(draft: Draft, game: StoredGame): void {
  draft.put(GAMES, [game.id], game);
  for (const hooks of GAME_HOOKS) hooks.onDeal?.(draft, game);
}

/** Stores a new game, unless a repeated request has stored it already. */
export function storeGame(store: Store, game: StoredGame): Promise<void> {
  return store.change(async (draft) => {
    if (!await readGame(draft, game.id)) addGame(draft, game);
  });
}

/** Drafts the removal of a game, and of its place in its players' lists. */
export function dropGame(draft: Draft, game: StoredGame): void {
  draft.remove(GAMES, [game.id]);
  for (const player of playersIn(game)) unlistGame(draft, player, game);
}

/**
 * Applies a rule to a stored game, and commits the changed game together with what the features'
 * hooks write. The rule runs again if another request got there first. Returns the rule's outcome,
 * or nothing if there is no such game.
 */
export function changeGame<T extends { game: StoredGame }>(
  store: Store,
  id: string,
  rule: Rule<T>,
): Promise<T | undefined> {
  return store.change(async (draft) => {
    const before = await draft.read(GAMES, [id]);
    if (!before) return;
    const now = store.now();
    const outcome = await rule(withClockCorrected(before, now), now, draft);
    const after = outcome.game;
    if (after === before) return outcome;
    draft.put(GAMES, [id], after);
    for (const hooks of GAME_HOOKS) await hooks.onChange?.(draft, before, after);
    // A room that is abandoned before anyone joins was never played, so it gets no result.
    if (isDecided(after) && isInPlay(before)) {
      const result = resultOf(after, finalTable(after));
      for (const hooks of GAME_HOOKS) await hooks.onEnd?.(draft, after, result);
    }
    return outcome;
  });
}

/** Keeps a finished game, and its players' records of it, for another year. */
export async function renewGame(store: Store, game: StoredGame): Promise<void> {
  if (!isDecided(game) || !await store.renew(GAMES, [game.id])) return;
  await renewGameResults(store, game);
  await renewDealt(store, game);
}

/** Returns those of the games that a player can go back to that are `wanted`, the latest first. */
export async function unfinishedGames(
  store: Store,
  player: string | undefined,
  most: number,
  wanted: (game: StoredGame) => boolean = () => true,
): Promise<StoredGame[]> {
  if (!player) return [];
  const ids = await listedGames(store, player);
  const games: StoredGame[] = [];
  while (games.length < most && ids.length > 0) {
    const batch = ids.splice(0, most - games.length);
    const found = await Promise.all(batch.map((id) => store.readable(GAMES, [id])));
    for (const game of found) {
      if (game && isResumable(game, player) && wanted(game)) games.push(game);
    }
  }
  return games;
}

function isResumable(game: StoredGame, player: string): boolean {
  return !isDecided(game) && isPlaying(game, finalTable(game), player);
}
