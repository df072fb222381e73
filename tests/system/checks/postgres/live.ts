import { deepEqual, equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openBackend } from "@/store/backends/open.ts";
import { Client } from "@/tests/support/client.ts";
import { freePort, listening } from "@/tests/support/nginx.ts";
import {
  PASSWORD,
  reachableScratch,
  schemaAt,
  sql,
  unprivileged,
} from "@/tests/support/postgres.ts";
import { Screen } from "@/tests/support/screen.ts";
import { startServer } from "@/tests/support/server.ts";
import { until } from "@/tests/support/until.ts";

const CLUSTER = Deno.env.get("TEST_POSTGRES");
const PORT = new URL(CLUSTER).port;
const LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'";

async function startPooler(folder, port) {
  await Deno.writeTextFile(folder.path("users"), `"flipside" "${PASSWORD}"`);
  await Deno.writeTextFile(
    folder.path("pooler.ini"),
    `[databases]\npostgres = host=127.0.0.1 port=${PORT}\n[pgbouncer]\npool_mode = transaction
listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_file = users`,
  );
  const env = { PATH: `${Deno.env.get("PATH")}:/usr/sbin` };
  const options = { args: ["-q", "pooler.ini"], env, ...await unprivileged(folder) };
  const child = new Deno.Command("pgbouncer", options).spawn();
  await listening(port);
  return child;
}

Deno.test("a watch hears of another instance's write without polling, also after a cut", async () => {
  const address = `${await schemaAt(CLUSTER)}&application_name=`;
  const [writer, watcher] = [
    await openBackend(`${address}writer`, Date.now),
    await openBackend(`${address}watcher`, Date.now),
  ];
  const keys = Array.from({ length: 300 }, (_, n) => ["things", `${n}`.padStart(40, "0")]);
  const told = new Set();
  for (const key of keys) watcher.watch(key, () => told.add(key));
  const lastQuery =
    "SELECT max(query_start) FROM pg_stat_activity WHERE application_name = 'watcher'";
  const isQuiet = async () => {
    const before = await sql(CLUSTER, lastQuery);
    return (await sleep(1200), +before[0].max === +(await sql(CLUSTER, lastQuery))[0].max);
  };
  for (const text of ["before", "after"]) {
    await until(async () => (await sql(CLUSTER, `SELECT ${LISTENERS}`)).length > 0 && isQuiet());
    told.clear();
    await writer.commit([], keys.map((key) => ({ key, content: { text, expires: 9e12 } })));
    await until(() => told.size === keys.length);
    await sql(CLUSTER, `SELECT pg_terminate_backend(pid) ${LISTENERS}`);
  }
  await Promise.all([writer.close(), watcher.close()]);
});

Deno.test("behind a pooler that passes on no notification, a game is still live", async () => {
  using folder = reachableScratch();
  const port = freePort();
  await using _pooler = await startPooler(folder, port);
  await using played = await startServer(CLUSTER.replace(PORT, port));
  await using watched = await startServer(played.database);
  const player = new Client(played.origin);
  const game = await player.create("/games", { mode: "custom", pairs: 3, pause: 0.2 });
  await using screen = new Screen(new Client(watched.origin), `${game}/events`);
  await screen.shows(/data-phase="first"/);
  // By now the echo has been given up on.
  await sleep(2500);
  await player.finish(game);
  await screen.shows(/data-phase="over"/);
  equal(screen.connections, 1);
  for (const server of [played, watched]) deepEqual(await server.stop(), { code: 0, log: "" });
});
