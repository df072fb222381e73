import { playersIn } from "@/game/game.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import type { GameHooks } from "./hooks.ts";
import { orderOf } from "./order.ts";
import type { StoredGame } from "./stored_game.ts";

/** The ids of unfinished games, by player and the game's order. */
export const PLAYING: Kind<string> = { name: "playing", ...YEARLY };

const MAX_SEARCHED = 50;

/** Keeps a game in the lists of its players until it ends. */
export const unfinishedHooks: GameHooks = {
  onDeal(draft, game) {
    for (const player of playersIn(game)) listGame(draft, player, game);
  },
  onChange(draft, before, after) {
    if (after.seats === before.seats) return;
    const [were, are] = [playersIn(before), playersIn(after)];
    for (const player of are.difference(were)) listGame(draft, player, after);
    for (const player of were.difference(are)) unlistGame(draft, player, after);
  },
  onEnd(draft, game) {
    for (const player of playersIn(game)) unlistGame(draft, player, game);
  },
};

function listGame(draft: Draft, player: string, game: StoredGame): void {
  draft.put(PLAYING, [player, orderOf(game)], game.id);
}

/** Drafts a game's removal from a player's unfinished ones. */
export function unlistGame(draft: Draft, player: string, game: StoredGame): void {
  draft.remove(PLAYING, [player, orderOf(game)]);
}

/** Returns the ids of a player's latest unfinished games, newest first. */
export async function listedGames(store: Store, player: string): Promise<string[]> {
  const listed = await store.list(PLAYING, [player], { reverse: true, limit: MAX_SEARCHED });
  return listed.map(({ value }) => value);
}
