import type { Performance } from "../../game/records.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEAR } from "../kind.ts";
import { rankOf } from "../order.ts";
import type { Store } from "../store.ts";

/** One line of a day's ranking. */
export interface DailyResult {
  player: string;
  name: string;
  turns: number;
  milliseconds: number;
}

/** Each day's results, by day and rank order. */
export const DAILY_RESULTS: Kind<DailyResult> = { name: "daily-results", kept: () => YEAR };

/** Drafts a player's line in a day's ranking. */
export function addDailyResult(
  draft: Draft,
  day: string,
  who: Pick<DailyResult, "player" | "name">,
  performance: Performance,
): void {
  const { turns, milliseconds } = performance;
  draft.put(DAILY_RESULTS, [day, rankOf(performance)], { ...who, turns, milliseconds });
}

/** Returns a day's best results, best first. */
export async function resultsOfDay(
  store: Store,
  day: string,
  most: number,
): Promise<DailyResult[]> {
  return (await store.list(DAILY_RESULTS, [day], { limit: most })).map(({ value }) => value);
}
