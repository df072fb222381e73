import { deepEqual, equal, ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Client as PgClient } from "pg";
import { openBackend } from "@/store/backends/open.ts";
import { Client } from "@/tests/support/client.ts";
import { task } from "@/tests/support/copies.ts";
import { PASSWORD, schemaAt, sql } from "@/tests/support/postgres.ts";
import { wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { Screen } from "@/tests/support/screen.ts";
import { startServer } from "@/tests/support/server.ts";
import { until } from "@/tests/support/until.ts";

const CLUSTER = Deno.env.get("TEST_POSTGRES");

/** Returns the address of a new role that may have five connections, as on Deploy's free database. */
async function smallPlan(role) {
  await sql(
    CLUSTER,
    `CREATE ROLE ${role} LOGIN PASSWORD '${PASSWORD}' CONNECTION LIMIT 5; CREATE SCHEMA AUTHORIZATION ${role}`,
  );
  return CLUSTER.replace("flipside", role);
}

const SETTINGS = {
  on_deploy: (address) => ["postgres", { env: { DENO_DEPLOY: "true", DATABASE_URL: address } }],
  with_nothing_set: (address) => [address],
  with_a_pool_of_one: (address) => [address, { env: { FLIPSIDE_POOL: "1" } }],
};

for (const [role, settings] of Object.entries(SETTINGS)) {
  Deno.test(`two instances, a class of 30 and a backup share five connections: ${role}`, async () => {
    using backups = scratch();
    await using open = new AsyncDisposableStack();
    const address = await smallPlan(role);
    const servers = await Promise.all(
      [1, 2].map(async () => open.use(await startServer(...settings(address)))),
    );
    const teacher = new Client(servers[0].origin);
    const deck = (await teacher.create("/decks", { text: wordList(6) })).split("/")[2];
    const set = await teacher.create("/assignments", { deck, pairs: 3, pause: 0.2 });
    const projectors = servers.map(({ origin }) =>
      open.use(new Screen(new Client(origin, teacher.cookie), `${set}/events`))
    );
    const play = async (_, n) => {
      const pupil = new Client(servers[n % 2].origin);
      await pupil.finishRounds(set, await pupil.create(`${set}/pupils`, { name: `Pupil ${n}.` }));
    };
    const [backup] = await Promise.all([
      task(address, "backup", backups.path()),
      ...Array.from({ length: 30 }, play),
    ]);
    equal(backup.code, 0, backup.err);
    const { pupils } = JSON.parse(await teacher.get(`${set}/results.json`));
    deepEqual(pupils.map(({ state }) => state), Array(30).fill("finished"));
    for (const projector of projectors) await projector.shows(/180 of 180/);
    for (const server of servers) deepEqual(await server.stop(), { code: 0, log: "" });
  });
}

Deno.test("a read waits while others hold all the connections", async () => {
  const address = await smallPlan("crowded");
  const backend = await openBackend(address, Date.now);
  await until(async () =>
    (await sql(CLUSTER, "SELECT FROM pg_stat_activity WHERE usename = 'crowded'")).length === 0
  );
  const others = Array.from({ length: 5 }, () => new PgClient(address));
  for (const other of others) await other.connect();
  const read = backend.get(["any"]);
  await sleep(500);
  await Promise.all(others.map((other) => other.end()));
  equal(await read, undefined);
  await backend.close();
});

Deno.test("a quiet watch polls less and less, and none is made once nobody watches", async () => {
  const backend = await openBackend(await schemaAt(CLUSTER), Date.now, { pool: 1 });
  const [{ query }, { now }] = [PgClient.prototype, performance];
  let queries = 0;
  PgClient.prototype.query = function (...args) {
    queries++;
    return query.apply(this, args);
  };
  const queriesIn = async (milliseconds) => (queries = 0, await sleep(milliseconds), queries);
  try {
    const unwatch = backend.watch(["any"], () => {});
    await until(() => queries >= 3);
    performance.now = () => now.call(performance) + 600_000;
    await sleep(1000);
    ok(await queriesIn(2500) <= 1);
    unwatch();
    performance.now = () => now.call(performance) + 1_200_000;
    await sleep(600);
    equal(await queriesIn(1500), 0);
  } finally {
    [PgClient.prototype.query, performance.now] = [query, now];
    await backend.close();
  }
});

Deno.test("the connection that listens is closed once nobody watches", async () => {
  const backend = await openBackend(`${await schemaAt(CLUSTER)}&application_name=idle`, Date.now);
  const listening =
    "SELECT FROM pg_stat_activity WHERE application_name = 'idle' AND query LIKE 'LISTEN%'";
  const unwatch = backend.watch(["any"], () => {});
  await until(async () => (await sql(CLUSTER, listening)).length === 1);
  unwatch();
  await until(async () => (await sql(CLUSTER, listening)).length === 0);
  await backend.close();
});
