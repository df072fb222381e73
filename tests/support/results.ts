import { DAILY_RESULTS } from "@/store/kinds.ts";
import type { Store } from "@/store/store.ts";

/** Stores results of a day by strangers, each of whom did better than a player can. */
export async function addResults(store: Store, day: string, count: number): Promise<void> {
  for (let from = 0; from < count; from += 500) {
    await store.change((draft) => {
      for (let n = from; n < Math.min(from + 500, count); n++) {
        const order = `0001-${String(n).padStart(12, "0")}-game${n}`;
        const result = { player: `player${n}`, name: `Player ${n}`, turns: 1, milliseconds: n };
        draft.put(DAILY_RESULTS, [day, order], result);
      }
    });
  }
}
