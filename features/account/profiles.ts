import type { Streak } from "@/features/daily/daily.ts";
import type { GameResult } from "@/features/games/game_result.ts";
import type { Favourites } from "@/features/games/setup/favourites.ts";
import type { Chances } from "@/game/help/even.ts";
import { withEveryOption } from "@/game/options.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";

/** What is remembered about a player. */
export interface Profile {
  /** The best result for each set-up, the most recently played last. */
  bests: GameResult[];
  streak?: Streak;
  /** The fields of the last set-up form that they sent. */
  setup?: Record<string, string>;
  /** The set-ups that the home page starts in one press. */
  favourites?: Favourites;
  chances?: Chances;
  /** The name that they last gave for the daily deal. */
  name?: string;
  /** Games whose `orderOf` is at or before this are hidden from the home page. */
  hiddenUpTo?: string;
}

/** Profiles, by player. */
export const PROFILES: Kind<Profile> = {
  name: "profiles",
  completed: (profile) => ({ ...profile, bests: profile.bests.map(withEveryOption) }),
  ...YEARLY,
};

/** Reads a player's profile, which is blank for a newcomer. */
export async function profileOf(store: Store, player: string | undefined): Promise<Profile> {
  return (player && await store.readable(PROFILES, [player])) || { bests: [] };
}

/** Keeps a player's profile for another year. */
export async function renewProfile(store: Store, player: string | undefined): Promise<void> {
  if (player) await store.renew(PROFILES, [player]);
}

/** Drafts a change to some fields of a player's profile. */
export async function changeProfile(
  draft: Draft,
  player: string,
  change: (profile: Profile) => Partial<Profile>,
): Promise<void> {
  const profile = await draft.read(PROFILES, [player]) ?? { bests: [] };
  draft.put(PROFILES, [player], { ...profile, ...change(profile) });
}
