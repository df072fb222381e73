import { type Row, whole } from "@/scripts/bench/report.ts";
import { alternate } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { KvServer } from "@/tests/support/kv_server.ts";
import { startServer } from "@/tests/support/server.ts";

const GAMES = 5;

/** Counts what a Classic game costs in KV's units, as Deno's client sends it to a stand-in. */
export async function units(): Promise<Row[]> {
  await using kv = new KvServer();
  await using server = await startServer(kv.location);
  const { game } = await alternate(GAMES, { game: () => play(kv, new Client(server.origin)) });
  const what = `A Classic game of ${game.turns} turns, the median of ${GAMES}`;
  return [[what, `${whole(game.read)} read units, ${whole(game.written)} write units`]];
}

async function play({ counts }: KvServer, player: Client): Promise<Record<string, number>> {
  const before = { ...counts };
  const { turn: turns } = await player.finish(await player.create("/games", { pause: 0.2 }));
  return { turns, read: counts.read - before.read, written: counts.written - before.written };
}
