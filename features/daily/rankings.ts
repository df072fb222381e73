import { LRUCache } from "lru-cache";
import { GAME_RESULTS } from "@/features/games/history.ts";
import { orderOf } from "@/features/games/order.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { SingleFlight } from "@/lib/single_flight.ts";
import type { Store } from "@/store/store.ts";
import { DAILY_RESULTS, type DailyResult, rankOf } from "./records.ts";

/** A line of a day's ranking with its place, from 1. */
export type Ranked = DailyResult & { rank: number };

// A day with few results is counted on each request. A day with many is cached for this long.
const LONG_DAY = { results: 200, keptMs: 60_000 };
const MAX_RESULTS_KEPT = 300_000;

/** Finds a result's place in its day, from one count of the day that all its viewers share. */
export class Rankings {
  readonly #store: Store;
  readonly #cache = new LRUCache<string, { order: string[]; at: number }>({
    maxSize: MAX_RESULTS_KEPT,
  });
  readonly #flights = new SingleFlight<string[]>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Returns a player's line for their daily game, if they cleared it. */
  async of(game: StoredGame, player: string): Promise<Ranked | undefined> {
    const played = await this.#store.read(GAME_RESULTS, [player, orderOf(game)]);
    if (!played?.daily) return;
    const [day, own] = [played.daily, rankOf(played)];
    const result = await this.#store.read(DAILY_RESULTS, [day, own]);
    if (!result) return;
    const order = await this.#flights.join(day, () => this.#orderOf(day));
    return { ...result, rank: countBefore(order, own) + 1 };
  }

  async #orderOf(day: string): Promise<string[]> {
    const [kept, at] = [this.#cache.get(day), this.#store.now()];
    if (kept && Math.abs(at - kept.at) < LONG_DAY.keptMs) return kept.order;
    const order = (await this.#store.list(DAILY_RESULTS, [day])).map(({ ids }) => ids[1]);
    if (order.length > LONG_DAY.results) {
      this.#cache.set(day, { order, at }, { size: order.length });
    }
    return order;
  }
}

function countBefore(sorted: string[], own: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < own) low = middle + 1;
    else high = middle;
  }
  return low;
}
