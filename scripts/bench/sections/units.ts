import { type Row, whole } from "@/scripts/bench/report.ts";
import { alternate } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { KvServer } from "@/tests/support/kv_server.ts";
import { Cluster, sql } from "@/tests/support/postgres.ts";
import { startServer } from "@/tests/support/server.ts";

const GAMES = 5;

type Counts = Record<string, number>;

/** Counts what a Classic game costs on the two databases that charge by use. */
export async function units(): Promise<Row[]> {
  return [await onKv(), await onPostgres()];
}

// The units are those of what Deno's client sends to a stand-in.
async function onKv(): Promise<Row> {
  await using kv = new KvServer();
  const { turns, read, written } = await costOfGame(kv.location, () => ({ ...kv.counts }));
  return [`KV, ${turns} turns`, `${whole(read)} read units, ${whole(written)} write units`];
}

async function onPostgres(): Promise<Row> {
  await using cluster = await Cluster.create();
  await cluster.stop();
  await cluster.start("shared_preload_libraries=pg_stat_statements");
  await sql(cluster.address, "CREATE EXTENSION pg_stat_statements");
  const { turns, statements } = await costOfGame(cluster.address, async () => {
    const [{ sum }] = await sql(
      cluster.address,
      "SELECT sum(calls) FROM pg_stat_statements WHERE query NOT LIKE '%pg_stat_statements%'",
    );
    return { statements: Number(sum) };
  });
  return [`PostgreSQL, ${turns} turns`, `${whole(statements)} statements`];
}

// Returns the median rise of each count over a game.
async function costOfGame(
  database: string,
  count: () => Counts | Promise<Counts>,
): Promise<Counts> {
  await using server = await startServer(database);
  const play = async (): Promise<Counts> => {
    const [player, before] = [new Client(server.origin), await count()];
    const { turn: turns } = await player.finish(await player.create("/games", { pause: 0.2 }));
    const rises = Object.entries(await count()).map((
      [name, after],
    ) => [name, after - before[name]]);
    return { turns, ...Object.fromEntries(rises) };
  };
  return (await alternate(GAMES, { game: play })).game;
}
