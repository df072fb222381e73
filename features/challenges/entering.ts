import { changeProfile } from "@/features/account/profiles.ts";
import { addGame, changeGame, readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { resultOf } from "@/game/result.ts";
import { finalTable } from "@/game/table.ts";
import type { Store } from "@/store/store.ts";
import { type Challenge, type Entry, entryGame, entryResultOf, MAX_ENTRIES } from "./challenge.ts";
import { CHALLENGED, CHALLENGES, ENTRIES, entryOf, putEntry, readChallenge } from "./records.ts";

/** A challenge, and one player's entry in it. */
export interface Entered {
  challenge: Challenge;
  entry: Entry;
}

/** Makes a finished solo game a challenge, unless it is in one, and returns the challenge's id. */
export async function openChallenge(
  store: Store,
  played: StoredGame,
  { id, name }: { id: string; name: string },
): Promise<string | undefined> {
  const marked = await changeGame(store, played.id, async (game, now, draft) => {
    if (game.challenge && await readChallenge(draft, game.challenge)) return { game };
    const [{ host, options }, showing] = [game, entryResultOf(resultOf(game, finalTable(game)))];
    draft.put(CHALLENGES, [id], { id, host, game: game.id, options });
    putEntry(draft, id, { player: host, name, game: game.id, enteredAt: now, showing });
    return { game: { ...game, challenge: id } };
  });
  return marked?.game.challenge;
}

/** Returns a player's one game in a challenge, dealing it if need be, or says why there is none. */
export function enterChallenge(
  store: Store,
  id: string,
  fresh: Entry,
): Promise<{ game: string } | "erased" | "full"> {
  return store.change(async (draft) => {
    const held = await entryOf(draft, id, fresh.player);
    if (held && (held.showing || await readGame(draft, held.game))) return { game: held.game };
    const challenge = await readChallenge(draft, id);
    const first = challenge && await readGame(draft, challenge.game);
    if (!first || first.deckErased) return "erased";
    if (!held && await draft.lockAndCount(ENTRIES, [id]) >= MAX_ENTRIES) return "full";
    addGame(draft, entryGame(first, fresh));
    putEntry(draft, id, fresh);
    if (fresh.name) await changeProfile(draft, fresh.player, () => ({ name: fresh.name }));
    return { game: fresh.game };
  });
}

/** Lists the challenges that a player is in, the latest first. */
export async function challengesOf(store: Store, player: string | undefined): Promise<Entered[]> {
  if (!player) return [];
  const listed = await store.list(CHALLENGED, [player]);
  const entered = await Promise.all(listed.map(async ({ ids: [, id] }) => {
    const challenge = await store.readable(CHALLENGES, [id]);
    const entry = await store.readable(ENTRIES, [id, player]);
    return challenge && entry ? [{ challenge, entry }] : [];
  }));
  return entered.flat().sort((one, other) => other.entry.enteredAt - one.entry.enteredAt);
}
