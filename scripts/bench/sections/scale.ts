import { audit, deal, type Play, stretch } from "@/scripts/bench/plays.ts";
import { ms, ratio, type Row, whole } from "@/scripts/bench/report.ts";
import { alternate } from "@/scripts/bench/rounds.ts";
import { type Figures, sendPicks } from "@/scripts/bench/wrk.ts";
import { abandonGames } from "@/tests/support/crowd.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";

const ROUNDS = 5;
const STORED = 100_000;
const CLASSIC_GAMES = 32;
const LARGEST = { mode: "custom", pairs: 100 };
const LONG_GAMES = 5;
const PICKS_A_ROUND = 20;

// These make games of about 1,000 picks, and of nearly the 6,000 that one may hold.
const MISSES = { usual: 4, hopeless: 29 };

/** Measures how a pick's time grows with its game and with the store. */
export async function scale(): Promise<Row[]> {
  return [await longGame(MISSES.usual), await longGame(MISSES.hopeless), await fullStore()];
}

async function longGame(misses: number): Promise<Row> {
  using folder = scratch();
  await using server = await startServer(folder.databases.sqlite, UNLIMITED);
  const long = await deal(server, LONG_GAMES, LARGEST, misses);
  const fresh = await deal(server, LONG_GAMES, LARGEST, misses);
  const { length } = long[0].picks;
  const lateFrom = length - ROUNDS * PICKS_A_ROUND;
  await sendPicks(server, stretch(long, 0, lateFrom));
  const { late, early } = await alternate(ROUNDS, {
    late: playingOn(server, long, lateFrom),
    early: playingOn(server, fresh, 0),
  });
  await audit(server, long, LONG_GAMES * length);
  const what = `A late pick in a 100-pair game of ${whole(length)} picks, against an early one`;
  return [what, ratio(late.median, early.median, ms)];
}

function playingOn(server: Server, plays: Play[], from: number): () => Promise<Figures> {
  let made = from;
  return () => sendPicks(server, stretch(plays, made, made += PICKS_A_ROUND));
}

async function fullStore(): Promise<Row> {
  using folder = scratch();
  await using filling = await startServer(folder.path("full"), UNLIMITED);
  await abandonGames(filling, STORED);
  await filling.stop();
  await using full = await startServer(filling.database, UNLIMITED);
  await using empty = await startServer(folder.path("empty"), UNLIMITED);
  const { among, alone } = await alternate(ROUNDS, {
    among: () => playClassic(full),
    alone: () => playClassic(empty),
  });
  const what = `A pick with ${whole(STORED)} games stored, against an empty store`;
  return [what, ratio(among.median, alone.median, ms)];
}

async function playClassic(server: Server): Promise<Figures> {
  const plays = await deal(server, CLASSIC_GAMES);
  const figures = await sendPicks(server, plays);
  await audit(server, plays, figures.answered);
  return figures;
}
