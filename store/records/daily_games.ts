import type { Game } from "../../game/game.ts";
import { type Kind, YEAR } from "../kind.ts";
import type { Store } from "../store.ts";
import { dealOfDay } from "./daily_deals.ts";
import { addGame, readGame } from "./games.ts";
import { changeProfile } from "./profiles.ts";

/** The ids of daily games, by player and day. */
export const DAILY_GAMES: Kind<string> = { name: "daily-games", kept: () => YEAR };

/** Returns the id of the player's one game of the day, storing `fresh` if they have none yet. */
export function enterDaily(store: Store, day: string, fresh: Game): Promise<string> {
  return store.change(async (draft) => {
    const entered = await draft.read(DAILY_GAMES, [fresh.host, day]);
    if (entered) return entered;
    addGame(draft, { ...fresh, ...await dealOfDay(draft, day, fresh), daily: day });
    draft.put(DAILY_GAMES, [fresh.host, day], fresh.id);
    await changeProfile(draft, fresh.host, () => ({ name: fresh.seats[0].name }));
    return fresh.id;
  });
}

/** Returns a player's game of a day, if they have begun it. */
export async function dailyGame(
  store: Store,
  day: string,
  player: string | undefined,
): Promise<Game | undefined> {
  const id = player && await store.read(DAILY_GAMES, [player, day]);
  return id ? readGame(store, id) : undefined;
}
