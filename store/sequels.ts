import { type Game, isSeated, playersIn, roomCode } from "../game/game.ts";
import { withRematch } from "../game/rematch.ts";
import { sit } from "../game/seats.ts";
import { withLittleBoard } from "../game/setup/favourites.ts";
import { isDecided } from "../game/table.ts";
import { addGame, changeGame, readGame } from "./records/games.ts";
import { changeProfile } from "./records/profiles.ts";
import { ROOM_CODES, roomWithCode } from "./records/room_codes.ts";
import type { Store } from "./store.ts";

/** Follows a room's rematches to the game that is being played, or else the last that was. */
export async function latestInSeries(store: Store, game: Game): Promise<Game> {
  if (!game.rematch) return game;
  // The series' link leads past any game in between that has expired or been erased.
  const linked = await roomWithCode(store, roomCode(game.series ?? game.id));
  const next = linked && linked !== game.id && await readGame(store, linked);
  return lastRematch(store, next || game);
}

/** Has a series' link lead to its last game again, if the game that it led to has been erased. */
export async function relinkSeries(store: Store, played: Game): Promise<void> {
  const code = roomCode(played.series ?? played.id);
  const { id } = await latestInSeries(store, played);
  await store.change(async (draft) => {
    const linked = await draft.read(ROOM_CODES, [code]);
    if (linked && !await readGame(draft, linked)) draft.put(ROOM_CODES, [code], id);
  });
}

/** Seats a player in the next game of a room's series, which `deal` makes if nobody has yet. */
export async function meetAgain(
  store: Store,
  played: Game,
  player: string,
  deal: (after: Game) => Game,
): Promise<string> {
  const latest = await latestInSeries(store, played);
  if (!isDecided(latest)) {
    await changeGame(store, latest.id, (room, now) => sit(room, { player }, now));
    return latest.id;
  }
  const after = isSeated(latest, player) ? latest : played;
  // One who missed the latest game must not take its newcomers' seats from them.
  if (!playersIn(latest).isSubsetOf(playersIn(after))) return latest.id;
  const next = deal(after);
  const linked = await changeGame(store, latest.id, (game, _now, draft) => {
    if (game.rematch !== latest.rematch) return { game };
    addGame(draft, next);
    return { game: withRematch(game, next.id) };
  });
  return linked ? meetAgain(store, linked.game, player, deal) : played.id;
}

/** Stores a game that follows another on one device, unless the same press has dealt it already. */
export async function addSequel(store: Store, played: Game, next: Game): Promise<string> {
  const linked = await changeGame(store, played.id, async (game, _now, draft) => {
    const dealt = game.sequel && await readGame(draft, game.sequel);
    if (dealt && isUntouchedTwin(dealt, next)) return { game };
    addGame(draft, next);
    if (next.options.mode === "little" && !next.practice) {
      await changeProfile(draft, next.host, ({ favourites }) => ({
        favourites: withLittleBoard(favourites, next.options.pairs),
      }));
    }
    return { game: { ...game, sequel: next.id } };
  });
  return linked?.game.sequel ?? played.id;
}

async function lastRematch(store: Store, game: Game): Promise<Game> {
  const next = game.rematch && await readGame(store, game.rematch);
  return next ? lastRematch(store, next) : game;
}

function isUntouchedTwin(dealt: Game, next: Game): boolean {
  const sameRules = JSON.stringify(dealt.options) === JSON.stringify(next.options);
  return dealt.log.length === 0 && dealt.host === next.host && sameRules;
}
