import type { Draft } from "./draft.ts";
import { type Profile, PROFILES } from "./kinds.ts";
import type { Store } from "./store.ts";

const BLANK: Profile = { bests: [] };

/** Reads a player's profile, which is blank for a newcomer. */
export async function profileOf(store: Store, player: string | undefined): Promise<Profile> {
  return (player && await store.readable(PROFILES, [player])) || BLANK;
}

/** Drafts a change to some fields of a player's profile. */
export async function changeProfile(
  draft: Draft,
  player: string,
  change: (profile: Profile) => Partial<Profile>,
): Promise<void> {
  const profile = await draft.read(PROFILES, [player]) ?? BLANK;
  draft.put(PROFILES, [player], { ...profile, ...change(profile) });
}
