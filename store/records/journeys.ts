import { type Stars, withStars } from "../../game/journey/journey.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";

/** Each player's stars on the journey, by player. */
export const JOURNEYS: Kind<Stars> = { name: "journeys", ...YEARLY };

/** Reads a player's stars, and keeps them for another year. */
export async function journeyOf(store: Store, player: string | undefined): Promise<Stars> {
  return (player && await store.use(JOURNEYS, [player])) || [];
}

/** Reads a player's stars as part of a change. */
export async function heldStars(draft: Draft, player: string): Promise<Stars> {
  return await draft.read(JOURNEYS, [player]) ?? [];
}

/** Drafts the stars that a player has earned on a level, if they are their best. */
export async function addStars(
  draft: Draft,
  player: string,
  level: number,
  earned: number,
): Promise<void> {
  const held = await heldStars(draft, player);
  const stars = withStars(held, level, earned);
  if (stars !== held) draft.put(JOURNEYS, [player], stars);
}
