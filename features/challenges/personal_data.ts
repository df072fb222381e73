import { changeGame } from "@/features/games/records.ts";
import { jsonMember, type PersonalData } from "@/store/personal_data.ts";
import { Store } from "@/store/store.ts";
import type { Entry } from "./challenge.ts";
import { challengesOf } from "./entering.ts";
import { CHALLENGED, CHALLENGES, ENTRIES, entriesIn, readChallenge } from "./records.ts";

/**
 * A player's entries and the challenges that they made. Erasing a challenge erases everyone's
 * entries in it.
 */
export const challengeData: PersonalData = {
  async *export(store, player) {
    const entries = (await challengesOf(store, player)).map(({ challenge, entry }) => {
      const { name, game, showing } = entry;
      return { id: challenge.id, own: challenge.host === player, name, game, ...showing };
    });
    if (entries.length > 0) yield jsonMember("challenges", entries);
  },
  erase: eraseChallengesOf,
};

async function eraseChallengesOf(store: Store, player: string): Promise<void> {
  for (const { ids: [, id] } of await store.list(CHALLENGED, [player])) {
    if ((await readChallenge(store, id))?.host === player) {
      const others = (await entriesIn(store, id)).filter((entry) => entry.player !== player);
      await Promise.all(others.map((entry) => release(store, id, entry)));
      await store.remove(CHALLENGES, [id]);
    }
    await eraseEntry(store, id, player);
  }
}

// Another player keeps their game, but its link to the erased challenge is removed.
async function release(store: Store, id: string, { player, game }: Entry): Promise<void> {
  await changeGame(store, game, (played) => ({ game: { ...played, challenge: undefined } }));
  await eraseEntry(store, id, player);
}

/** Removes a player's entry in a challenge. */
export async function eraseEntry(store: Store, id: string, player: string): Promise<void> {
  await store.remove(ENTRIES, [id, player]);
  await store.remove(CHALLENGED, [player, id]);
}
