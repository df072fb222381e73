// Deals and abandons games, each for a new player, and watches the server's memory.
import { ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { abandonGames } from "@/tests/support/crowd.ts";
import { scratch } from "@/tests/support/scratch.ts";
import {
  commandFor,
  HEAP_PROBE,
  residentMib,
  startServer,
  UNLIMITED,
} from "@/tests/support/server.ts";

const [WARM_UP, GAMES] = [30_000, 100_000];
const MIB = 1024 * 1024;

// Resident memory rises and falls by some 40 MiB with the garbage, so a leak is looked for in what
// survives a collection. This is a leak of 60 bytes a game.
const MAX_GROWTH_MIB = 4;
const MAX_RESIDENT_MIB = 300;

using folder = scratch();
for (const [name, database] of Object.entries(folder.databases)) {
  const command = commandFor({ flags: HEAP_PROBE });
  await using server = await startServer(database, { ...UNLIMITED, command });
  for (const games of [WARM_UP, GAMES - WARM_UP]) {
    await abandonGames(server, games);
    Deno.kill(server.pid, "SIGUSR2");
    await sleep(2000);
  }
  const resident = Math.round(await residentMib(server));
  const [warm, last] = (await server.stop()).log.split("\n").map((bytes) => Number(bytes) / MIB);
  const heaps = `${warm.toFixed(1)} MiB once warm, and ${last.toFixed(1)} MiB after ${GAMES} games`;
  console.log(`${name}: a heap of ${heaps}; ${resident} MiB resident`);
  ok(last - warm <= MAX_GROWTH_MIB && resident <= MAX_RESIDENT_MIB, "Memory grew.");
}
