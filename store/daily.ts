import type { Deal, Game } from "../game/game.ts";
import { addGame } from "./games.ts";
import { DAILY_DEALS, DAILY_GAMES, GAMES } from "./kinds.ts";
import { changeProfile } from "./profiles.ts";
import type { Store } from "./store.ts";

/** Returns the id of the player's one game of the day, storing `fresh` if they have none yet. */
export function enterDaily(store: Store, day: string, fresh: Game): Promise<string> {
  return store.change(async (draft) => {
    const entered = await draft.read(DAILY_GAMES, [fresh.host, day]);
    if (entered) return entered;
    // The day's first player draws the deal for everyone, so no date or source can foretell it.
    const drawn = await draft.read(DAILY_DEALS, [day]);
    const deal: Deal = drawn ?? { pairs: fresh.pairs, cards: fresh.cards };
    if (!drawn) draft.put(DAILY_DEALS, [day], deal);
    addGame(draft, { ...fresh, ...deal, daily: day });
    draft.put(DAILY_GAMES, [fresh.host, day], fresh.id);
    await changeProfile(draft, fresh.host, () => ({ name: fresh.seats[0].name }));
    return fresh.id;
  });
}

/** Returns a player's game of the day, if they have begun it. */
export async function dailyGame(
  store: Store,
  day: string,
  player: string | undefined,
): Promise<Game | undefined> {
  const id = player && await store.read(DAILY_GAMES, [player, day]);
  return id ? store.read(GAMES, [id]) : undefined;
}
