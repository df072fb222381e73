import type { GameHooks } from "@/features/games/hooks.ts";
import { withEveryOption } from "@/game/options.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEAR } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { type Challenge, type Entry, type EntryResult, entryResultOf } from "./challenge.ts";

/** Challenges, by id. */
export const CHALLENGES: Kind<Challenge> = {
  name: "challenges",
  completed: withEveryOption,
  kept: () => YEAR,
};

/**
 * Entries, by challenge and player. Each is a separate record, so that players' commits do not
 * conflict.
 */
export const ENTRIES: Kind<Entry> = { name: "entries", kept: () => YEAR };

/** The challenges that players are in, by player and challenge. */
export const CHALLENGED: Kind<true> = { name: "challenged", kept: () => YEAR };

/** Reads a challenge. */
export function readChallenge(from: Store | Draft, id: string): Promise<Challenge | undefined> {
  return from.read(CHALLENGES, [id]);
}

/** Reads a player's entry in a challenge, if they have one. */
export async function entryOf(
  from: Store | Draft,
  id: string,
  player: string | undefined,
): Promise<Entry | undefined> {
  return player ? await from.read(ENTRIES, [id, player]) : undefined;
}

/** Lists everyone's entry in a challenge, in the order that they came. */
export async function entriesIn(store: Store, id: string): Promise<Entry[]> {
  const entries = (await store.list(ENTRIES, [id])).map(({ value }) => value);
  return entries.sort((one, other) => one.enteredAt - other.enteredAt);
}

/** Drafts an entry, and its place in its player's list. */
export function putEntry(draft: Draft, id: string, entry: Entry): void {
  draft.put(ENTRIES, [id, entry.player], entry);
  draft.put(CHALLENGED, [entry.player, id], true);
}

/** Drafts a change to a player's entry, unless it has gone with its challenge. */
export async function changeEntry(
  draft: Draft,
  id: string,
  player: string,
  change: { name: string } | { showing: EntryResult },
): Promise<void> {
  const entry = await entryOf(draft, id, player);
  if (entry) putEntry(draft, id, { ...entry, ...change });
}

/** Writes the result of a finished game into its player's entry. */
export const challengeHooks: GameHooks = {
  async onEnd(draft, { challenge, seats: [{ player }] }, result) {
    if (!challenge || !player) return;
    await changeEntry(draft, challenge, player, { showing: entryResultOf(result) });
  },
};
