import { Client } from "./client.ts";
import type { Server } from "./server.ts";

const AT_ONCE = 50;

/** Does something a number of times, 50 at once, and returns the results in order. */
export async function crowd<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  return results;
}

/** Deals games that nobody plays, each for a new player. */
export async function abandonGames({ origin }: Server, games: number): Promise<void> {
  await crowd(games, () => new Client(origin).create("/games"));
}
