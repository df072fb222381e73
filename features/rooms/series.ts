import { addGame, changeGame, readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { isSeated, playersIn } from "@/game/game.ts";
import { sit } from "@/game/seats.ts";
import { isDecided } from "@/game/table.ts";
import type { Store } from "@/store/store.ts";
import { ROOM_CODES, roomWithCode } from "./records.ts";
import { roomCode } from "./room.ts";

/** Follows a room's rematches to the latest game. */
export async function latestInSeries(store: Store, game: StoredGame): Promise<StoredGame> {
  if (!game.rematch) return game;
  // The series' link skips any game in between that has expired or been erased.
  const linked = await roomWithCode(store, roomCode(game.series ?? game.id));
  const next = linked && linked !== game.id && await readGame(store, linked);
  return lastRematch(store, next || game);
}

/** Points a series' link at its last remaining game, if its target has been erased. */
export async function relinkSeries(store: Store, played: StoredGame): Promise<void> {
  const code = roomCode(played.series ?? played.id);
  const { id } = await latestInSeries(store, played);
  await store.change(async (draft) => {
    const linked = await draft.read(ROOM_CODES, [code]);
    if (linked && !await readGame(draft, linked)) draft.put(ROOM_CODES, [code], id);
  });
}

/** Seats a player in the next game of a room's series, which `deal` makes if nobody has yet. */
export async function joinRematch(
  store: Store,
  played: StoredGame,
  player: string,
  deal: (after: StoredGame) => StoredGame,
): Promise<string> {
  const latest = await latestInSeries(store, played);
  if (!isDecided(latest)) {
    await changeGame(store, latest.id, (room, now) => sit(room, { player }, now));
    return latest.id;
  }
  const after = isSeated(latest, player) ? latest : played;
  // A player who missed the latest game must not take a seat from those who joined it.
  if (!playersIn(latest).isSubsetOf(playersIn(after))) return latest.id;
  const next = deal(after);
  const linked = await changeGame(store, latest.id, (game, _now, draft) => {
    if (game.rematch !== latest.rematch) return { game };
    addGame(draft, next);
    return { game: { ...game, rematch: next.id, edits: game.edits + 1 } };
  });
  return linked ? joinRematch(store, linked.game, player, deal) : played.id;
}

async function lastRematch(store: Store, game: StoredGame): Promise<StoredGame> {
  const next = game.rematch && await readGame(store, game.rematch);
  return next ? lastRematch(store, next) : game;
}
