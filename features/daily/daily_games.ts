import { changeProfile } from "@/features/account/profiles.ts";
import { GAME_RESULTS } from "@/features/games/history.ts";
import { addGame, readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { type Kind, YEAR } from "@/store/kind.ts";
import type { PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import { DAILY_DEALS, DAILY_RESULTS, type DailyDeal, deckOf, rankOf } from "./records.ts";

/** The ids of daily games, by player and day. */
export const DAILY_GAMES: Kind<string> = { name: "daily-games", kept: () => YEAR };

/** Returns the id of the player's one game of the day, storing `fresh` if they have none yet. */
export function enterDaily(store: Store, day: string, fresh: StoredGame): Promise<string> {
  return store.change(async (draft) => {
    const entered = await draft.read(DAILY_GAMES, [fresh.host, day]);
    if (entered) return entered;
    const drawn = await draft.read(DAILY_DEALS, [day]);
    const { pairs, cards, options: { deck } } = fresh;
    if (!drawn) draft.put(DAILY_DEALS, [day], { pairs, cards, deck });
    addGame(draft, { ...withDeal(fresh, drawn), daily: day });
    draft.put(DAILY_GAMES, [fresh.host, day], fresh.id);
    await changeProfile(draft, fresh.host, () => ({ name: fresh.seats[0].name }));
    return fresh.id;
  });
}

/** Lays a fresh game out as a past day's deal. If nobody played that day, it keeps its own cards. */
export async function asPastDaily(
  store: Store,
  day: string,
  fresh: StoredGame,
): Promise<StoredGame> {
  return { ...withDeal(fresh, await store.read(DAILY_DEALS, [day])), pastDaily: day };
}

function withDeal(fresh: StoredGame, drawn: DailyDeal | undefined): StoredGame {
  if (!drawn) return fresh;
  const options = { ...fresh.options, deck: deckOf(drawn) };
  return { ...fresh, options, pairs: drawn.pairs, cards: drawn.cards };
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
