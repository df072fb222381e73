import { BARE, COMMIT, extractCommit } from "@/scripts/bench/baseline.ts";
import { ms, ratio, type Row, verdict } from "@/scripts/bench/report.ts";
import { alternate, timed } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { holdRequests } from "@/tests/support/held.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Launch, startServer, UNLIMITED } from "@/tests/support/server.ts";

const ROUNDS = 21;
const LONGEST_STOP_MS = 2000;
const PAUSE_SECONDS = 10;

/** Measures how long a server takes to start, and to stop while requests are held open. */
export async function start(): Promise<Row[]> {
  using folder = scratch();
  const other = COMMIT ? await extractCommit(COMMIT, folder) : BARE;
  const { own, base } = await alternate(ROUNDS, {
    own: () => firstPage(folder.path("own"), UNLIMITED),
    base: () => firstPage(folder.path("base"), other),
  });
  const stop = await slowestStop(Object.values(folder.databases));
  const target = verdict(stop < LONGEST_STOP_MS, ms(LONGEST_STOP_MS));
  return [
    [
      `From start to the home page, against ${COMMIT ?? "bare `Deno.serve`"}`,
      ratio(own.time, base.time, ms),
    ],
    ["The slowest stop with requests held open", ms(stop) + target],
  ];
}

async function firstPage(database: string, launch: Launch): Promise<{ time: number }> {
  const began = performance.now();
  await using server = await startServer(database, launch);
  await new Client(server.origin).get("/");
  return { time: performance.now() - began };
}

async function slowestStop(databases: string[]): Promise<number> {
  const times: number[] = [];
  for (const database of databases) {
    for (const signal of ["SIGINT", "SIGTERM"] as const) {
      await using server = await startServer(database);
      const { leave } = await holdRequests(server, PAUSE_SECONDS);
      times.push(await timed(() => server.stop(signal)));
      leave();
    }
  }
  return Math.max(...times);
}
