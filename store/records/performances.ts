import { type Game, playersIn } from "../../game/game.ts";
import { withEveryOption } from "../../game/options.ts";
import type { History, Performance } from "../../game/records.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import { isOrder, orderOf } from "../order.ts";
import type { Store } from "../store.ts";

/** What players achieved in finished games, by player and the game's order. */
export const PERFORMANCES: Kind<Performance> = {
  name: "performances",
  completed: withEveryOption,
  ...YEARLY,
};

/** Drafts what a player achieved in a game. */
export function addPerformance(draft: Draft, player: string, game: Game, made: Performance): void {
  draft.put(PERFORMANCES, [player, orderOf(game)], made);
}

/** Keeps every player's record of a game for another year. */
export async function keepPerformances(store: Store, game: Game): Promise<void> {
  for (const player of playersIn(game)) await store.renew(PERFORMANCES, [player, orderOf(game)]);
}

/** Returns a page of a player's finished games, from the newest or from an earlier page's `older`. */
export async function historyOf(
  store: Store,
  player: string | undefined,
  size: number,
  from: string = "",
): Promise<History> {
  if (!player) return { played: [] };
  const before = isOrder(from) ? from : undefined;
  const range = { limit: size + 1, reverse: true, after: before ? [player, before] : undefined };
  const listed = await store.list(PERFORMANCES, [player], range);
  const played = listed.slice(0, size).map(({ value }) => value);
  return { played, before, older: listed.length > size ? listed[size - 1].ids[1] : undefined };
}
