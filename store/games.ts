import { type Game, roomCode } from "../game/game.ts";
import type { Outcome } from "../game/play.ts";
import { finalTable, isDecided, isPlaying } from "../game/table.ts";
import type { Draft } from "./draft.ts";
import { GAMES, PERFORMANCES, PLAYING, ROOM_CODES } from "./kinds.ts";
import { orderOf, playersIn, recordResults } from "./results.ts";
import type { Store } from "./store.ts";

/** A rule applied to a game at a moment, which may draft other changes to commit with it. */
export type Rule<T extends Outcome> = (game: Game, now: number, draft: Draft) => T | Promise<T>;

const MOST_GAMES_SEARCHED = 50;

/** Drafts a new game, and its place in its players' lists. */
export function addGame(draft: Draft, game: Game): void {
  draft.put(GAMES, [game.id], game);
  if (game.options.online) draft.put(ROOM_CODES, [roomCode(game.id)], game.id);
  for (const player of playersIn(game)) draft.put(PLAYING, [player, orderOf(game)], game.id);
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
    const outcome = await rule(before, store.now(), draft);
    const after = outcome.game;
    if (after === before) return outcome;
    draft.put(GAMES, [id], after);
    if (isDecided(after) && wasInPlay(before)) await recordResults(draft, after);
    else if (after.seats !== before.seats) relist(draft, before, after);
    return outcome;
  });
}

/** Keeps a finished game, and its players' records of it, for another year. */
export async function keepGame(store: Store, game: Game): Promise<void> {
  if (!isDecided(game) || !await store.renew(GAMES, [game.id])) return;
  for (const player of playersIn(game)) await store.renew(PERFORMANCES, [player, orderOf(game)]);
}

/** Returns the games that a player can go back to, the most recently dealt first. */
export async function unfinishedGames(store: Store, player: string, most: number): Promise<Game[]> {
  const listed = await store.list(PLAYING, [player], { reverse: true, limit: MOST_GAMES_SEARCHED });
  const games: Game[] = [];
  while (games.length < most && listed.length > 0) {
    const batch = listed.splice(0, most - games.length);
    const found = await Promise.all(batch.map(({ value }) => store.readable(GAMES, [value])));
    for (const game of found) if (game && isResumable(game, player)) games.push(game);
  }
  return games;
}

// A room that is given up before anyone came is no lost game.
function wasInPlay(game: Game): boolean {
  return !["waiting", "over"].includes(finalTable(game).phase);
}

function isResumable(game: Game, player: string): boolean {
  return !isDecided(game) && isPlaying(game, finalTable(game), player);
}

function relist(draft: Draft, before: Game, after: Game): void {
  const [were, are] = [playersIn(before), playersIn(after)];
  for (const player of are.difference(were)) draft.put(PLAYING, [player, orderOf(after)], after.id);
  for (const player of were.difference(are)) draft.remove(PLAYING, [player, orderOf(after)]);
}
