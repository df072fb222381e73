// Deals and abandons games, each for a new player, and watches the server's resident memory.
import { ok } from "node:assert/strict";
import { abandonGames } from "@/tests/support/crowd.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { residentMib, startServer, UNLIMITED } from "@/tests/support/server.ts";
import { median } from "@/tests/support/statistics.ts";

const STEPS = 20;
const GAMES_A_STEP = 5000;

// Between the two stretches that are compared, this is a leak of about 340 bytes a game.
const MAX_GROWTH_MIB = 16;

using folder = scratch();
for (const [name, database] of Object.entries(folder.databases)) {
  await using server = await startServer(database, UNLIMITED);
  const sizes: number[] = [];
  while (sizes.length < STEPS) {
    await abandonGames(server, GAMES_A_STEP);
    sizes.push(Math.round(await residentMib(server)));
  }
  const [warm, last] = [median(sizes.slice(5, 10)), median(sizes.slice(-5))];
  console.log(`${name}: MiB after each ${GAMES_A_STEP} games: ${sizes.join(" ")}`);
  console.log(`${name}: ${warm} MiB once warm, ${last} MiB near ${STEPS * GAMES_A_STEP} games`);
  ok(last - warm <= MAX_GROWTH_MIB, `Memory grew by ${last - warm} MiB.`);
}
