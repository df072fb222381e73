// Deals and abandons games, each for a new player, and watches the server's resident memory.
import { ok } from "node:assert/strict";
import { median } from "../bench/statistics.ts";
import { Client } from "./client.ts";
import { run } from "./run.ts";
import { scratch } from "./scratch.ts";
import { type Server, startServer } from "./server.ts";

const STEPS = 20;
const GAMES_A_STEP = 5000;
const AT_ONCE = 50;

// Between the two stretches that are compared, this is a leak of about 340 bytes a game.
const MOST_GROWTH_MIB = 16;

async function abandonGames({ origin }: Server): Promise<void> {
  const deal = async () => {
    for (let dealt = 0; dealt < GAMES_A_STEP / AT_ONCE; dealt++) {
      await new Client(origin).create("/games");
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, deal));
}

async function residentMib({ pid }: Server): Promise<number> {
  return Math.round(Number(await run(["ps", "-o", "rss=", "-p", String(pid)])) / 1024);
}

using folder = scratch();
for (const [name, database] of Object.entries(folder.databases)) {
  await using server = await startServer(database, { env: { FLIPSIDE_RATE_LIMIT: "off" } });
  const sizes: number[] = [];
  while (sizes.length < STEPS) {
    await abandonGames(server);
    sizes.push(await residentMib(server));
  }
  const [warm, last] = [median(sizes.slice(5, 10)), median(sizes.slice(-5))];
  console.log(`${name}: MiB after each ${GAMES_A_STEP} games: ${sizes.join(" ")}`);
  console.log(`${name}: ${warm} MiB once warm, ${last} MiB near ${STEPS * GAMES_A_STEP} games`);
  ok(last - warm <= MOST_GROWTH_MIB, `Memory grew by ${last - warm} MiB.`);
}
