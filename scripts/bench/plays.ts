import { deepEqual, ok } from "node:assert/strict";
import { Client, type Fields } from "@/tests/support/client.ts";
import { crowd } from "@/tests/support/crowd.ts";
import type { Server } from "@/tests/support/server.ts";
import { pairsIn, storedGames } from "@/tests/support/stored.ts";

/** A game's address, its player's cookie, and the cards that they will pick. */
export interface Play {
  game: string;
  cookie: string;
  picks: number[];
}

/** Deals games in quick play to new players, who will miss so often before each pair. */
export async function deal(
  { origin, database }: Server,
  count: number,
  fields: Fields = {},
  misses: number = 1,
): Promise<Play[]> {
  const dealt = await crowd(count, async () => {
    const player = new Client(origin);
    const game = await player.create("/games", { ...fields, quick: "on" });
    return { game, cookie: player.cookie };
  });
  const games = await storedGames(database, dealt.map(({ game }) => game));
  return dealt.map((play, index) => ({ ...play, picks: planned(pairsIn(games[index]), misses) }));
}

/** Keeps one stretch of each play's picks, counted as by `slice`. */
export function stretch(plays: Play[], from: number, to?: number): Play[] {
  return plays.map((play) => ({ ...play, picks: play.picks.slice(from, to) }));
}

/** Fails unless the stored games hold their planned picks, in order, and all that were answered. */
export async function audit({ database }: Server, plays: Play[], answered: number): Promise<void> {
  const games = await storedGames(database, plays.map(({ game }) => game));
  const logs = games.map(({ log }) => log.filter((_, index) => index % 2 === 0));
  logs.forEach((moves, index) => deepEqual(moves, plays[index].picks.slice(0, moves.length)));
  // A pick that was on its way when the load ended may be stored without having been answered.
  const stored = logs.flat().length;
  ok(stored >= answered, `${answered} picks were answered, but only ${stored} are stored.`);
}

function planned(pairs: number[][], misses: number): number[] {
  return pairs.flatMap((pair, index) => {
    const miss = index + 1 < pairs.length ? [pair[0], pairs[index + 1][0]] : [];
    return [...Array.from({ length: misses }, () => miss).flat(), ...pair];
  });
}
