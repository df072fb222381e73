import { BARE, COMMIT, extractCommit } from "@/scripts/bench/baseline.ts";
import { audit, deal, stretch } from "@/scripts/bench/plays.ts";
import { ms, ratio, type Row, whole } from "@/scripts/bench/report.ts";
import { alternate } from "@/scripts/bench/rounds.ts";
import { type Figures, sendPicks } from "@/scripts/bench/wrk.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Launch, startServer, UNLIMITED } from "@/tests/support/server.ts";

const ROUNDS = 3;
const GAMES = 1024;
const LOAD = { connections: 64, compressed: true };
const BARE_REQUESTS = 200_000;
const WARM_UP_PICKS = 8;

/** Measures durable Classic picks with a browser's headers, against a bare server and any commit. */
export async function picks(): Promise<Row[]> {
  using folder = scratch();
  const other = COMMIT && await extractCommit(COMMIT, folder);
  const { own, bare, base } = await alternate(ROUNDS, {
    own: () => trial(UNLIMITED),
    bare: bareTrial,
    ...other && { base: () => trial(other) },
  } as Record<"own" | "bare" | "base", () => Promise<Figures>>);
  const rows: Row[] = [
    ["Picks a second, against bare `Deno.serve`", ratio(own.rate, bare.rate, whole)],
    ["Their 99th percentile", ms(own.p99)],
    ["Bytes in their mean answer, with headers", whole(own.bytes)],
    // A trial that finds a pick missing has already ended the run.
    ["Answered picks found on disk after SIGKILL", "All"],
  ];
  return base
    ? [...rows, [`Picks a second, against ${COMMIT}`, ratio(own.rate, base.rate, whole)]]
    : rows;
}

async function trial(launch: Launch): Promise<Figures> {
  using folder = scratch();
  await using server = await startServer(folder.databases.sqlite, launch);
  const [warmUp, plays] = [await deal(server, GAMES), await deal(server, GAMES)];
  await sendPicks(server, stretch(warmUp, 0, WARM_UP_PICKS), LOAD);
  const figures = await sendPicks(server, plays, LOAD);
  await server.stop("SIGKILL");
  await audit(server, plays, figures.answered);
  return figures;
}

async function bareTrial(): Promise<Figures> {
  await using server = await startServer("", BARE);
  const play = { game: "/games/a", cookie: "player=a", picks: Array(BARE_REQUESTS).fill(0) };
  return await sendPicks(server, [play], LOAD);
}
