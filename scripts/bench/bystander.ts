import { wrap } from "comlink";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";
import { median } from "@/tests/support/statistics.ts";
import type { BystanderJobs } from "./bystander_worker.ts";
import { deal, type Play } from "./plays.ts";
import { ms, type Row, verdict, whole } from "./report.ts";
import { timed } from "./rounds.ts";

const MOST = { ms: 250, mib: 400 };
const CALM_MS = 500;
const PLAYS = { games: 30, misses: 20 };

const bystander = wrap<BystanderJobs>(
  new Worker(new URL("./bystander_worker.ts", import.meta.url), { type: "module" }),
);

/** Does something heavy on a fresh server, and tells how much longer another player waits at worst. */
export async function burden(
  what: string,
  database: string,
  work: (server: Server) => Promise<unknown>,
): Promise<Row> {
  await using server = await startServer(database, UNLIMITED);
  const plays = await deal(server, PLAYS.games, {}, PLAYS.misses);
  const usual = median(await picksDuring(server, plays, () => sleep(CALM_MS)));
  let [took, together] = [0, 0];
  const sampling = setInterval(
    () => together = Math.max(together, mibWithChildren(server.pid)),
    50,
  );
  const times = await picksDuring(
    server,
    plays,
    async () => took = await timed(() => work(server)),
  );
  clearInterval(sampling);
  const [longer, peak] = [Math.max(...times) - usual, mibOf(server.pid, "VmHWM")];
  const memory = together > peak
    ? `${whole(peak)} MiB, and ${whole(together)} with its workers`
    : `${whole(peak)} MiB`;
  const met = longer <= MOST.ms && peak < MOST.mib;
  const figures = `${ms(longer)} more; ${memory}; done in ${(took / 1000).toFixed(1)} s`;
  return [what, figures + verdict(met, `${MOST.ms} ms and ${MOST.mib} MiB`)];
}

/** Measures the same with nothing heavy going on, which shows the machine's own noise. */
export async function noBurden(): Promise<Row> {
  using folder = scratch();
  return await burden("Nothing, for comparison", folder.databases.sqlite, () => sleep(3000));
}

async function picksDuring(
  server: Server,
  plays: Play[],
  work: () => Promise<unknown>,
): Promise<number[]> {
  let isOver = false;
  const times: number[] = [];
  const play = async () => {
    while (!isOver) times.push(...await bystander.play(server.origin, plays.pop()!));
  };
  await Promise.all([play(), work().finally(() => (isOver = true, bystander.stop()))]);
  return times;
}

function mibOf(pid: number | string, figure: "VmHWM" | "VmRSS"): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(status.match(new RegExp(`${figure}:\\s*(\\d+)`))?.[1] ?? 0) / 1024;
}

function mibWithChildren(pid: number): number {
  try {
    const children = readdirSync(`/proc/${pid}/task`)
      .flatMap((task) =>
        readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? []
      );
    if (children.length === 0) return 0;
    return [pid, ...children].reduce((sum: number, one) => sum + mibOf(one, "VmRSS"), 0);
  } catch {
    // A thread or a child has ended meanwhile.
    return 0;
  }
}
