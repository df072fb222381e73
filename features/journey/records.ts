import type { GameHooks } from "@/features/games/hooks.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import { jsonMember, type PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import { type Stars, starsOf, withStars } from "./stars.ts";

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

/** Keeps the stars of a finished level, if they are its player's best. */
export const journeyHooks: GameHooks = {
  async onEnd(draft, { journey: level, seats: [{ player }] }, result) {
    if (!level || !player) return;
    const held = await heldStars(draft, player);
    const stars = withStars(held, level, starsOf(result));
    if (stars !== held) draft.put(JOURNEYS, [player], stars);
  },
};

/** A player's stars, which a download leaves out if they have none. */
export const journeyData: PersonalData = {
  async *export(store, player) {
    const stars = await store.readable(JOURNEYS, [player]);
    if (stars) yield jsonMember("journey", { stars });
  },
  erase: (store, player) => store.remove(JOURNEYS, [player]),
};
