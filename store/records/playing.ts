import { type Game, playersIn } from "../../game/game.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import { orderOf } from "../order.ts";
import type { Store } from "../store.ts";

/** The ids of unfinished games, by player and the game's order. */
export const PLAYING: Kind<string> = { name: "playing", ...YEARLY };

const MOST_SEARCHED = 50;

/** Drafts a game's place among a player's unfinished ones. */
export function listGame(draft: Draft, player: string, game: Game): void {
  draft.put(PLAYING, [player, orderOf(game)], game.id);
}

/** Drafts a game's removal from a player's unfinished ones. */
export function unlistGame(draft: Draft, player: string, game: Game): void {
  draft.remove(PLAYING, [player, orderOf(game)]);
}

/** Drafts the lists of those who have come to a game or gone from it. */
export function relistGame(draft: Draft, before: Game, after: Game): void {
  const [were, are] = [playersIn(before), playersIn(after)];
  for (const player of are.difference(were)) listGame(draft, player, after);
  for (const player of were.difference(are)) unlistGame(draft, player, after);
}

/** Returns the ids of a player's latest unfinished games, newest first. */
export async function listedGames(store: Store, player: string): Promise<string[]> {
  const listed = await store.list(PLAYING, [player], { reverse: true, limit: MOST_SEARCHED });
  return listed.map(({ value }) => value);
}
