import { synced } from "../../game/clock.ts";
import { DAY } from "../../game/days.ts";
import { type Game, playersIn, type Round } from "../../game/game.ts";
import { withEveryOption } from "../../game/options.ts";
import type { Outcome } from "../../game/play.ts";
import { finalTable, isDecided, isInPlay, isPlaying } from "../../game/table.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEAR } from "../kind.ts";
import { recordResults } from "../results.ts";
import type { Store } from "../store.ts";
import { keepDealt, noteDealt } from "./dealt.ts";
import { keepPerformances } from "./performances.ts";
import { listedGames, listGame, relistGame, unlistGame } from "./playing.ts";
import { reportMove } from "./progress.ts";
import { addRoomCodes } from "./room_codes.ts";

/** Games, by id. */
export const GAMES: Kind<Game> = {
  name: "games",
  completed: withEveryOption,
  // A round bears a child's name, and its result is kept apart.
  kept: (game) => isDecided(game) && !game.round ? YEAR : 30 * DAY,
  grace: DAY / 2,
};

/** A rule applied to a game at a moment, which may draft other changes to commit with it. */
export type Rule<T extends Outcome> = (game: Game, now: number, draft: Draft) => T | Promise<T>;

/** Reads a game, from the store or as part of a change. */
export async function readGame(from: Store | Draft, id: string): Promise<Game | undefined> {
  const game = await from.read(GAMES, [id]);
  return game && synced(game, from.now());
}

/** Calls back whenever a game may have changed, until the returned function is called. */
export function watchGame(store: Store, id: string, changed: () => void): () => void {
  return store.watch(GAMES, [id], changed);
}

/** Drafts a new game, and its place in its players' lists. */
export function addGame(draft: Draft, game: Game): void {
  draft.put(GAMES, [game.id], game);
  if (game.options.online) addRoomCodes(draft, game);
  noteDealt(draft, game);
  for (const player of playersIn(game)) listGame(draft, player, game);
}

/** Stores a new game, unless a second press finds it there. */
export function storeGame(store: Store, game: Game): Promise<void> {
  return store.change(async (draft) => {
    if (!await readGame(draft, game.id)) addGame(draft, game);
  });
}

/** Drafts the removal of a game, and of its place in its players' lists. */
export function dropGame(draft: Draft, game: Game): void {
  draft.remove(GAMES, [game.id]);
  for (const player of playersIn(game)) unlistGame(draft, player, game);
}

/** Applies a rule to a stored game, and commits the move together with any results. */
export function changeGame<T extends Outcome>(
  store: Store,
  id: string,
  rule: Rule<T>,
): Promise<T | undefined> {
  return store.change(async (draft) => {
    const before = await draft.read(GAMES, [id]);
    if (!before) return;
    const now = store.now();
    const outcome = await rule(synced(before, now), now, draft);
    const after = outcome.game;
    if (after === before) return outcome;
    draft.put(GAMES, [id], after);
    // This write keeps a finished game for another year, which its note must outlast.
    if (isDecided(after)) noteDealt(draft, after);
    if (after.round) await reportRound(draft, after.round, [before, after]);
    // A room that is given up before anyone came is no lost game.
    else if (isDecided(after) && isInPlay(before)) await recordResults(draft, after);
    else if (after.seats !== before.seats) relistGame(draft, before, after);
    return outcome;
  });
}

/** Keeps a finished game, and its players' records of it, for another year. */
export async function keepGame(store: Store, game: Game): Promise<void> {
  if (!isDecided(game) || !await store.renew(GAMES, [game.id])) return;
  await keepPerformances(store, game);
  await keepDealt(store, game);
}

/** Returns the games that a player can go back to, the most recently dealt first. */
export async function unfinishedGames(
  store: Store,
  player: string | undefined,
  most: number,
): Promise<Game[]> {
  if (!player) return [];
  const ids = await listedGames(store, player);
  const games: Game[] = [];
  while (games.length < most && ids.length > 0) {
    const batch = ids.splice(0, most - games.length);
    const found = await Promise.all(batch.map((id) => store.readable(GAMES, [id])));
    for (const game of found) if (game && isResumable(game, player)) games.push(game);
  }
  return games;
}

async function reportRound(
  draft: Draft,
  round: Round,
  [before, after]: [Game, Game],
): Promise<void> {
  await reportMove(draft, round, [before, after]);
  if (isDecided(after)) unlistGame(draft, before.host, after);
}

function isResumable(game: Game, player: string): boolean {
  return !isDecided(game) && isPlaying(game, finalTable(game), player);
}
