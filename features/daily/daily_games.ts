import { changeProfile } from "@/features/account/profiles.ts";
import { GAME_RESULTS } from "@/features/games/history.ts";
import { addGame, readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { type Kind, YEAR } from "@/store/kind.ts";
import type { PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import { DAILY_RESULTS, dealOfDay, rankOf } from "./records.ts";

/** The ids of daily games, by player and day. */
export const DAILY_GAMES: Kind<string> = { name: "daily-games", kept: () => YEAR };

/** Returns the id of the player's one game of the day, storing `fresh` if they have none yet. */
export function enterDaily(store: Store, day: string, fresh: StoredGame): Promise<string> {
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
): Promise<StoredGame | undefined> {
  const id = player && await store.read(DAILY_GAMES, [player, day]);
  return id ? readGame(store, id) : undefined;
}

/** A player's lines in the daily rankings. Their games are exported with all the others. */
export const dailyData: PersonalData = {
  async erase(store, player) {
    for (const { value } of await store.list(GAME_RESULTS, [player])) {
      if (value.daily) await store.remove(DAILY_RESULTS, [value.daily, rankOf(value)]);
    }
    await store.clear(DAILY_GAMES, [player]);
  },
};
