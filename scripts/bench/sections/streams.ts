import { setTimeout as sleep } from "node:timers/promises";
import { V8_FLAGS } from "../../v8_flags.ts";
import { sendPick } from "../browser.ts";
import { productDatabase } from "../databases.ts";
import { ms, type Row, whole } from "../report.ts";
import { scratchFile } from "../scratch.ts";
import { type Program, serving } from "../server.ts";
import { median, percentile } from "../statistics.ts";
import type { Census } from "../streams/counting_server.ts";
import { newRoom, type Room, SEATS, watching } from "../streams/rooms.ts";
import type { Screen } from "../streams/screen.ts";

const STREAMS = 5000;
const ROUNDS = 10;
const WARM_UP_ROOMS = 100;

// Compiled code alone moves the heap a little; this is 10 bytes for each stream that was opened.
const HEAP_NOISE = 500_000;

const SERVER: Program = {
  script: "scripts/bench/streams/counting_server.ts",
  flags: [`${V8_FLAGS},--expose-gc`],
};

/** Measures what 5,000 event streams cost, how soon they tell of a pick, and what they leave. */
export async function streams(): Promise<Row[]> {
  const rooms = Array.from({ length: STREAMS / SEATS }, newRoom);
  const path = scratchFile("db");
  await productDatabase.add(path, rooms.map(({ game }) => game));
  return serving(SERVER, path, async (origin) => {
    const idle = await settled(origin);
    const whileOpen = await watching(origin, rooms, async (screens) => [
      memoryRow(idle, await census(origin)),
      delayRow(await delays(origin, rooms, screens)),
    ]);
    const closed = [await settled(origin)];
    for (let round = 0; round < ROUNDS; round++) {
      await watching(origin, rooms, () => Promise.resolve());
      closed.push(await settled(origin));
    }
    return [...whileOpen, ...leakRows(closed)];
  });
}

async function census(origin: string): Promise<Census> {
  return (await fetch(`${origin}/census`)).json();
}

// The server learns only after a while that a connection has closed.
async function settled(origin: string): Promise<Census> {
  for (let waits = 0; waits < 20 && (await census(origin)).watches > 0; waits++) await sleep(100);
  await sleep(100);
  return census(origin);
}

async function delays(origin: string, rooms: Room[], screens: Screen[][]): Promise<number[]> {
  const times: number[] = [];
  for (const [index, room] of rooms.entries()) {
    for (const card of room.picks) {
      const boards = screens[index].slice(1).map((screen) => screen.nextBoard());
      const sent = performance.now();
      const [, ...arrivals] = await Promise.all([sendPick(origin, room, card), ...boards]);
      if (index >= WARM_UP_ROOMS) times.push(Math.max(...arrivals) - sent);
    }
  }
  return times;
}

function memoryRow(idle: Census, open: Census): Row {
  const each = (open.resident - idle.resident) / STREAMS / 1000;
  return {
    what: `Memory for ${whole(STREAMS)} open streams, in rooms of ${SEATS}`,
    measured: `${each.toFixed(1)} KB each`,
    target: "at most 80 KB each",
    met: each <= 80,
  };
}

function delayRow(times: number[]): Row {
  const p99 = percentile(times, 99);
  return {
    what: "From sending a pick to the last other screen, 99th percentile, with those streams " +
      "open (an upper bound on the time from its commit)",
    measured: `${ms(p99)} (median ${ms(median(times))})`,
    target: "at most 10 ms",
    met: p99 <= 10,
  };
}

function leakRows(closed: Census[]): Row[] {
  const [first, last] = [closed[0], closed.at(-1)!];
  const samples = [first, closed[ROUNDS / 2], last];
  const change = (size: "heap" | "resident") => samples.map((at) => mb(at[size])).join(", ");
  return [{
    what: `Watches and timers after ${ROUNDS} more rounds of opening and closing them`,
    measured: `${last.watches} watches, ${last.timers} timers`,
    target: "none",
    met: last.watches + last.timers === 0,
  }, {
    what: "The heap after collecting garbage: before those rounds, halfway and at the end",
    measured: change("heap"),
    target: `no growth: within ${mb(HEAP_NOISE)}`,
    met: last.heap - first.heap <= HEAP_NOISE,
  }, { what: "The whole process at the same moments", measured: change("resident") }];
}

function mb(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
