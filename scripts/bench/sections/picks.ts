import { BASELINE, extractBaseline } from "@/scripts/bench/baseline.ts";
import { audit, deal, stretch } from "@/scripts/bench/plays.ts";
import { ms, ratio, type Row, verdict, whole } from "@/scripts/bench/report.ts";
import { alternate } from "@/scripts/bench/rounds.ts";
import { type Figures, sendPicks } from "@/scripts/bench/wrk.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Launch, startServer, UNLIMITED } from "@/tests/support/server.ts";

const ROUNDS = 3;
const GAMES = 1024;
const CONNECTIONS = 64;
const WARM_UP_PICKS = 8;
const LEAST_RATIO = 0.7;

/** Measures durable Classic picks against the baseline's, with and without compression. */
export async function picks(): Promise<Row[]> {
  using folder = scratch();
  const baseline = await extractBaseline(folder);
  const { own, base, ownPacked, basePacked } = await alternate(ROUNDS, {
    own: () => trial(UNLIMITED, false),
    base: () => trial(baseline, false),
    ownPacked: () => trial(UNLIMITED, true),
    basePacked: () => trial(baseline, true),
  });
  return [
    ...compared(`Picks a second, against ${BASELINE}`, own, base),
    ...compared("Picks a second with a browser's `Accept-Encoding`", ownPacked, basePacked),
    // A trial that finds a pick missing has already ended the run.
    ["Answered picks found on disk after SIGKILL", "All"],
  ];
}

async function trial(launch: Launch, compressed: boolean): Promise<Figures> {
  using folder = scratch();
  await using server = await startServer(folder.databases.sqlite, launch);
  const load = { connections: CONNECTIONS, compressed };
  const [warmUp, plays] = [await deal(server, GAMES), await deal(server, GAMES)];
  await sendPicks(server, stretch(warmUp, 0, WARM_UP_PICKS), load);
  const figures = await sendPicks(server, plays, load);
  await server.stop("SIGKILL");
  await audit(server, plays, figures.answered);
  return figures;
}

function compared(what: string, own: Figures, base: Figures): Row[] {
  const target = verdict(own.rate >= LEAST_RATIO * base.rate, `${LEAST_RATIO}×`);
  return [
    [what, ratio(own.rate, base.rate, whole) + target],
    ["Their 99th percentile", ratio(own.p99, base.p99, ms)],
    ["Bytes in their mean answer, with headers", ratio(own.bytes, base.bytes, whole)],
  ];
}
