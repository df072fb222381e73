import { DAY } from "../../game/days.ts";
import type { Deal } from "../../game/game.ts";
import type { Draft } from "../draft.ts";
import type { Kind } from "../kind.ts";

/** Each day's deal, by day. */
export const DAILY_DEALS: Kind<Deal> = { name: "daily-deals", kept: () => 2 * DAY };

/** Returns a day's deal; its first player's becomes everyone's, so nothing can foretell it. */
export async function dealOfDay(draft: Draft, day: string, { pairs, cards }: Deal): Promise<Deal> {
  const drawn = await draft.read(DAILY_DEALS, [day]);
  if (!drawn) draft.put(DAILY_DEALS, [day], { pairs, cards });
  return drawn ?? { pairs, cards };
}
