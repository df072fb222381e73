import { equal, ok, rejects } from "node:assert/strict";
import { AuditedPlay } from "@/tests/support/audit.ts";
import { Client } from "@/tests/support/client.ts";
import { Cluster, PASSWORD, schemaAt } from "@/tests/support/postgres.ts";
import { Screen } from "@/tests/support/screen.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";
import { backUpUnderLoad } from "@/tests/support/under_load.ts";

const KILLS = Deno.env.get("FULL")
  ? { instance: 100, database: 10 }
  : { instance: 15, database: 3 };

Deno.test("no answered pick is lost or doubled when an instance is killed", async () => {
  await using cluster = await Cluster.create();
  const start = () => startServer(cluster.address, UNLIMITED);
  const play = new AuditedPlay(start());
  try {
    await play.through(KILLS.instance, () => play.replaceServer(start));
  } finally {
    await (await play.server).stop();
  }
  ok(play.figures.resent > 0, "No kill met a pick on its way.");
  console.log(`${KILLS.instance} kills of an instance; ${play}`);
});

async function outage(cluster: Cluster, played: Server, watched: Server): Promise<void> {
  const player = new Client(played.origin);
  const game = await player.create("/games");
  await using screen = new Screen(new Client(watched.origin), `${game}/events`);
  await screen.shows(/data-phase="first"/);
  await cluster.kill();
  await rejects(player.act(game, "flips", { card: 0, turn: 1 }), /503/);
  await rejects(player.get("/healthz"), /503/);
  await cluster.start();
  equal((await player.act(game, "flips", { card: 0, turn: 1 })).phase, "second");
  await screen.shows(/data-phase="second"/);
  equal(await player.get("/healthz"), "ok\n");
}

Deno.test("a killed database gives 503, loses no pick, and play and live views return", async () => {
  await using cluster = await Cluster.create();
  await using played = await startServer(cluster.address, UNLIMITED);
  await using watched = await startServer(cluster.address, UNLIMITED);
  const play = new AuditedPlay(Promise.resolve(played));
  play.databaseMayBeDown = true;
  await play.through(KILLS.database, () => outage(cluster, played, watched));
  ok(play.figures.refused > 0 && play.figures.resent > 0, "No kill met a pick on its way.");
  for (const { code, log } of [await played.stop(), await watched.stop()]) {
    equal(code, 0);
    ok(!log.includes(PASSWORD));
    ok(log.split("\n").every((line) => /^(The (store|sweep) failed: |$)/.test(line)), log);
  }
  console.log(`${KILLS.database} kills of the database; ${play}`);
});

Deno.test("a backup under load holds every pick that was answered before it", async () => {
  const emptySchema = () => schemaAt(Deno.env.get("TEST_POSTGRES")!);
  console.log(await backUpUnderLoad(await emptySchema(), await emptySchema()));
});
