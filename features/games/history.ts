import { changeProfile } from "@/features/account/profiles.ts";
import { playersIn } from "@/game/game.ts";
import { chancesAfter } from "@/game/help/even.ts";
import { withEveryOption } from "@/game/options.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { type GameResult, gameResultOf, type History, withBest } from "./game_result.ts";
import type { GameHooks } from "./hooks.ts";
import { isOrder, orderOf } from "./order.ts";
import { isExercise, type StoredGame } from "./stored_game.ts";

/** What players achieved in finished games, by player and the game's order. */
export const GAME_RESULTS: Kind<GameResult> = {
  name: "performances",
  completed: withEveryOption,
  ...YEARLY,
};

/** Writes each player's result, and their best of its set-up, when a game ends. */
export const historyHooks: GameHooks = {
  async onEnd(draft, game, result) {
    if (isExercise(game)) return;
    for (const player of playersIn(game)) {
      const own = gameResultOf(game, result, player);
      draft.put(GAME_RESULTS, [player, orderOf(game)], own);
      await changeProfile(draft, player, ({ bests, chances }) => ({
        // A challenge's entry uses the challenger's chance of a hint, so it must not change this
        // player's.
        chances: game.entry ? chances : chancesAfter(game, result, player, chances),
        bests: withBest(bests, own),
      }));
    }
  },
};

/** Keeps every player's record of a game for another year. */
export async function renewGameResults(store: Store, game: StoredGame): Promise<void> {
  for (const player of playersIn(game)) await store.renew(GAME_RESULTS, [player, orderOf(game)]);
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
  const listed = await store.list(GAME_RESULTS, [player], range);
  const played = listed.slice(0, size).map(({ value }) => value);
  return { played, before, older: listed.length > size ? listed[size - 1].ids[1] : undefined };
}
