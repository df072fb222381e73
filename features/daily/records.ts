import { changeProfile } from "@/features/account/profiles.ts";
import { type GameResult, gameResultOf } from "@/features/games/game_result.ts";
import type { GameHooks } from "@/features/games/hooks.ts";
import { padded } from "@/features/games/order.ts";
import type { Deal } from "@/game/game.ts";
import { type Kind, YEAR } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { scheduledDeck, withDay } from "./daily.ts";

/** A day's deal, and the key of its deck. */
export interface DailyDeal extends Deal {
  deck?: string;
}

/** Each day's deal, by day. The first player's is stored for everyone, so it cannot be predicted. */
export const DAILY_DEALS: Kind<DailyDeal> = { name: "daily-deals", kept: () => YEAR };

/** Returns the deck of a day. */
export async function deckOfDay(store: Store, day: string): Promise<string> {
  const drawn = await store.read(DAILY_DEALS, [day]);
  return drawn ? deckOf(drawn) : scheduledDeck(day);
}

/** Returns the deck of a deal. Those of version 1.1.0 and before name none, and are all of sea life. */
export function deckOf({ deck = "sealife" }: DailyDeal): string {
  return deck;
}

/** One line of a day's ranking. */
export interface DailyResult {
  player: string;
  name: string;
  turns: number;
  milliseconds: number;
}

/** Each day's results, by day and rank order. */
export const DAILY_RESULTS: Kind<DailyResult> = { name: "daily-results", kept: () => YEAR };

/** Returns a day's best results, best first. */
export async function resultsOfDay(
  store: Store,
  day: string,
  most: number,
): Promise<DailyResult[]> {
  return (await store.list(DAILY_RESULTS, [day], { limit: most })).map(({ value }) => value);
}

/** Returns a key part by which daily results sort by turns, then time. */
export function rankOf({ turns, milliseconds, game }: GameResult): string {
  return `${padded(turns, 4)}-${padded(milliseconds, 12)}-${game}`;
}

/** Enters a cleared daily deal in its day's ranking, and in its player's streak. */
export const dailyHooks: GameHooks = {
  async onEnd(draft, game, result) {
    const { daily: day, seats: [{ name, player }] } = game;
    if (!day || !player || !result.cleared) return;
    const own = gameResultOf(game, result, player);
    const { turns, milliseconds } = own;
    draft.put(DAILY_RESULTS, [day, rankOf(own)], { player, name, turns, milliseconds });
    await changeProfile(draft, player, ({ streak }) => ({ streak: withDay(streak, day) }));
  },
};
