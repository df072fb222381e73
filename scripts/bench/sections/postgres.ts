import { audit, deal, type Play, stretch } from "@/scripts/bench/plays.ts";
import { ms, ratio, type Row, verdict, whole } from "@/scripts/bench/report.ts";
import { nextBoard } from "@/scripts/bench/rooms.ts";
import { alternate, timed } from "@/scripts/bench/rounds.ts";
import { type Figures, sendPicks } from "@/scripts/bench/wrk.ts";
import { Client } from "@/tests/support/client.ts";
import { Cluster, schemaAt } from "@/tests/support/postgres.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";
import { median, percentile } from "@/tests/support/statistics.ts";
import { Wire } from "@/tests/support/wire.ts";

const ROUNDS = 3;
const LOAD = { games: 256, connections: 64 };
const PICKS = { warmUp: 300, timed: 1000 };
const TARGET = { rate: 0.3, delay: 5 };

/** Measures PostgreSQL against SQLite: picks a second, and how soon another instance shows a pick. */
export async function postgres(): Promise<Row[]> {
  await using cluster = await Cluster.create();
  using folder = scratch();
  const { own, base } = await alternate(ROUNDS, {
    own: async () => rate(await schemaAt(cluster.address)),
    base: () => rate(folder.path(crypto.randomUUID())),
  });
  const [across, within] = await delays(cluster.address, folder.databases.sqlite);
  const [slow, usual] = [across, within].map((times) => percentile(times, 99));
  const isFast = verdict(own.rate >= TARGET.rate * base.rate, `${TARGET.rate}×`);
  const isPrompt = verdict(slow <= TARGET.delay * usual, `${TARGET.delay}×`);
  return [
    ["Picks a second, against SQLite", ratio(own.rate, base.rate, whole) + isFast],
    ["Their 99th percentile", ratio(own.p99, base.p99, ms)],
    ["A pick to a screen on another instance, median", ratio(median(across), median(within), ms)],
    ["The same, 99th percentile", ratio(slow, usual, ms) + isPrompt],
  ];
}

async function rate(database: string): Promise<Figures> {
  await using server = await startServer(database, UNLIMITED);
  const [warmUp, plays] = [await deal(server, LOAD.games), await deal(server, LOAD.games)];
  await sendPicks(server, stretch(warmUp, 0, 16), LOAD);
  const figures = await sendPicks(server, plays, LOAD);
  await server.stop("SIGKILL");
  await audit(server, plays, figures.answered);
  return figures;
}

// The two set-ups take their picks in turn, so that they meet the same noise.
async function delays(address: string, file: string): Promise<number[][]> {
  await using open = new AsyncDisposableStack();
  const start = async (database: string) => open.use(await startServer(database, UNLIMITED));
  const [played, watched, alone] = [await start(address), await start(address), await start(file)];
  const timers = [await pickTimer(played, watched, open), await pickTimer(alone, alone, open)];
  const times: number[][] = [[], []];
  for (let pick = 0; pick < PICKS.warmUp + PICKS.timed; pick++) {
    for (const [at, timer] of timers.entries()) times[at].push(await timer());
  }
  return times.map((all) => all.slice(PICKS.warmUp));
}

async function pickTimer(
  played: Server,
  watched: Server,
  open: AsyncDisposableStack,
): Promise<() => Promise<number>> {
  const [{ game, cookie, picks }]: Play[] = await deal(played, 1, {}, 70);
  const player = new Client(played.origin, cookie);
  const screen = open.use(await Wire.open(watched, `GET ${game}/events`));
  await nextBoard(screen);
  return async () => {
    let answer: Promise<unknown> | undefined;
    const time = await timed(() => {
      answer = player.act(game, "flips", { card: picks.shift()! });
      return nextBoard(screen);
    });
    await answer;
    return time;
  };
}
