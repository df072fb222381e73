import type { Game } from "../game/game.ts";
import { sit, withRematch } from "../game/seats.ts";
import { isDecided } from "../game/table.ts";
import { addGame, changeGame, readGame } from "./records/games.ts";
import type { Store } from "./store.ts";

/** Seats `next`'s host in a room's rematch, which is `next` unless another has called one first. */
export async function meetAgain(store: Store, id: string, next: Game): Promise<string | undefined> {
  const played = await changeGame(store, id, async (game, _now, draft) => {
    const called = game.rematch && await readGame(draft, game.rematch);
    if (called && !isDecided(called)) return { game };
    addGame(draft, next);
    return { game: withRematch(game, next.id) };
  });
  const rematch = played?.game.rematch;
  if (rematch) await changeGame(store, rematch, (room, now) => sit(room, next.host, "", now));
  return rematch;
}
