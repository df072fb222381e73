import { match } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ms, type Row, verdict, whole } from "@/scripts/bench/report.ts";
import { fillRoom, nextBoard, type Room, SEATS, watching } from "@/scripts/bench/rooms.ts";
import { timed } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { crowd } from "@/tests/support/crowd.ts";
import { scratch } from "@/tests/support/scratch.ts";
import {
  commandFor,
  HEAP_PROBE,
  residentMib,
  type Server,
  startServer,
  UNLIMITED,
} from "@/tests/support/server.ts";
import { median, percentile } from "@/tests/support/statistics.ts";

const STREAMS = 5000;
const ROUNDS = 10;
const WARM_UP_PICKS = 200;

// Compiled code alone moves the heap a little; this is 10 bytes for each stream that was opened.
const HEAP_NOISE = 500_000;

/** Measures what 5,000 event streams cost, how soon they tell of a pick, and what they leave. */
export async function streams(): Promise<Row[]> {
  using folder = scratch();
  // A server that had dealt the rooms would have memory to spare for the streams.
  await using dealer = await startServer(folder.databases.sqlite, UNLIMITED);
  const rooms = await crowd(STREAMS / SEATS, () => fillRoom(dealer));
  await dealer.stop();
  const command = commandFor({ flags: HEAP_PROBE });
  await using server = await startServer(dealer.database, { ...UNLIMITED, command });
  return [...await whileOpen(server, rooms), await leftBehind(server, rooms)];
}

async function whileOpen(server: Server, rooms: Room[]): Promise<Row[]> {
  const idle = await residentMib(server);
  using open = await watching(server, rooms);
  const each = (await residentMib(server) - idle) * 1024 / STREAMS;
  const times: number[] = [];
  for (const [index, { game, cookies }] of rooms.entries()) {
    const host = new Client(server.origin, cookies[0]);
    for (const card of [0, 1]) {
      const boards = open.screens[index].map(nextBoard);
      times.push(await timed(() => Promise.all([host.act(game, "flips", { card }), ...boards])));
    }
  }
  const warm = times.slice(WARM_UP_PICKS);
  return [
    [`Resident memory for each of ${whole(STREAMS)} streams`, `${whole(each)} KiB`],
    ["From sending a pick to the room's last screen, median", ms(median(warm))],
    ["The same, 99th percentile", ms(percentile(warm, 99))],
  ];
}

async function leftBehind(server: Server, rooms: Room[]): Promise<Row> {
  await logHeap(server);
  for (let round = 0; round < ROUNDS; round++) {
    using _open = await watching(server, rooms);
  }
  await logHeap(server);
  const { log } = await server.stop();
  match(log, /^\d+\n\d+\n$/);
  const [before, after] = log.split("\n").map(Number);
  const sizes = [before, after].map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`).join(", ");
  return [
    `The heap before and after opening and closing them ${ROUNDS} more times`,
    sizes + verdict(after - before <= HEAP_NOISE, `growth of at most ${HEAP_NOISE / 1e6} MB`),
  ];
}

async function logHeap({ pid }: Server): Promise<void> {
  // The server learns only after a while that a connection has closed.
  await sleep(2000);
  Deno.kill(pid, "SIGUSR2");
  await sleep(2000);
}
