import { type Challenge, type Entry, entryGame, showingOf } from "../game/challenge.ts";
import type { Game } from "../game/game.ts";
import { resultOf } from "../game/result.ts";
import { finalTable } from "../game/table.ts";
import {
  CHALLENGED,
  CHALLENGES,
  ENTRIES,
  entriesIn,
  entryOf,
  putEntry,
  readChallenge,
} from "./records/challenges.ts";
import { addGame, changeGame, readGame } from "./records/games.ts";
import { changeProfile } from "./records/profiles.ts";
import { remove } from "./removing.ts";
import type { Store } from "./store.ts";

/** A challenge, and one player's entry in it. */
export interface Entered {
  challenge: Challenge;
  entry: Entry;
}

/** Makes a finished solo game a challenge, unless it is in one, and returns the challenge's id. */
export async function openChallenge(
  store: Store,
  played: Game,
  { id, name }: { id: string; name: string },
): Promise<string | undefined> {
  const marked = await changeGame(store, played.id, async (game, now, draft) => {
    if (game.challenge && await readChallenge(draft, game.challenge)) return { game };
    const [{ host, options }, showing] = [game, showingOf(resultOf(game, finalTable(game)))];
    draft.put(CHALLENGES, [id], { id, host, game: game.id, options });
    putEntry(draft, id, { player: host, name, game: game.id, enteredAt: now, showing });
    return { game: { ...game, challenge: id } };
  });
  return marked?.game.challenge;
}

/** Returns the id of a player's one game in a challenge, dealing it if need be, unless its cards are gone. */
export function enterChallenge(
  store: Store,
  id: string,
  fresh: Entry,
): Promise<string | undefined> {
  return store.change(async (draft) => {
    const held = await entryOf(draft, id, fresh.player);
    if (held && (held.showing || await readGame(draft, held.game))) return held.game;
    const challenge = await readChallenge(draft, id);
    const first = challenge && await readGame(draft, challenge.game);
    if (!first || first.deckErased) return;
    addGame(draft, entryGame(first, fresh));
    putEntry(draft, id, fresh);
    if (fresh.name) await changeProfile(draft, fresh.player, () => ({ name: fresh.name }));
    return fresh.game;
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

/** Deletes a player's entries, and the challenges that they made with everyone's, lists last. */
export async function eraseChallengesOf(store: Store, player: string): Promise<void> {
  for (const { ids: [, id] } of await store.list(CHALLENGED, [player])) {
    if ((await readChallenge(store, id))?.host === player) {
      const others = (await entriesIn(store, id)).filter((entry) => entry.player !== player);
      await Promise.all(others.map((entry) => release(store, id, entry)));
      await remove(store, CHALLENGES, [id]);
    }
    await eraseEntry(store, id, player);
  }
}

// A friend keeps their game, whose end must no longer lead to the challenge.
async function release(store: Store, id: string, { player, game }: Entry): Promise<void> {
  await changeGame(store, game, (played) => ({ game: { ...played, challenge: undefined } }));
  await eraseEntry(store, id, player);
}

async function eraseEntry(store: Store, id: string, player: string): Promise<void> {
  await remove(store, ENTRIES, [id, player]);
  await remove(store, CHALLENGED, [player, id]);
}
