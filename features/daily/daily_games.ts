import { changeProfile } from "@/features/account/profiles.ts";
import { GAME_RESULTS } from "@/features/games/history.ts";
import { addGame, readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEAR } from "@/store/kind.ts";
import type { PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import { DAILY_DEALS, DAILY_RESULTS, deckOf, rankOf } from "./records.ts";

/** The ids of daily games, by player and day. */
export const DAILY_GAMES: Kind<string> = { name: "daily-games", kept: () => YEAR };

/** Returns the id of the player's one game of the day, storing `fresh` if they have none yet. */
export function enterDaily(store: Store, day: string, fresh: StoredGame): Promise<string> {
  return store.change(async (draft) => {
    const entered = await draft.read(DAILY_GAMES, [fresh.host, day]);
    if (entered) return entered;
    addGame(draft, { ...await withDealOfDay(draft, day, fresh), daily: day });
    draft.put(DAILY_GAMES, [fresh.host, day], fresh.id);
    await changeProfile(draft, fresh.host, () => ({ name: fresh.seats[0].name }));
    return fresh.id;
  });
}

/** Stores an unranked game of a past day's deal, unless a repeated request has stored it already. */
export function addPastDaily(store: Store, day: string, fresh: StoredGame): Promise<void> {
  return store.change(async (draft) => {
    if (await readGame(draft, fresh.id)) return;
    addGame(draft, { ...await withDealOfDay(draft, day, fresh), pastDaily: day });
  });
}

// Gives a game the day's cards. If the day has none yet, the game's own are stored for everyone.
async function withDealOfDay(draft: Draft, day: string, fresh: StoredGame): Promise<StoredGame> {
  const { pairs, cards, options } = fresh;
  const drawn = await draft.read(DAILY_DEALS, [day]);
  if (!drawn) {
    draft.put(DAILY_DEALS, [day], { pairs, cards, deck: options.deck });
    return fresh;
  }
  return {
    ...fresh,
    options: { ...options, deck: deckOf(drawn) },
    pairs: drawn.pairs,
    cards: drawn.cards,
  };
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
