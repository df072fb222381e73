import { deepEqual, doesNotMatch, equal, match, rejects } from "node:assert/strict";
import { Client } from "@/tests/support/client.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer } from "@/tests/support/server.ts";

const BANNER = /games will be lost/;

function startOnDeploy(database, rule) {
  const env = { DENO_DEPLOY: "true", DENO_KV_DB_MODE: "memory" };
  return startServer(database, {
    env: { ...env, ...rule && { DENO_KV_REQUIRES_DISTRIBUTED_DATABASE: rule } },
  });
}

async function warnsLoudly(server) {
  const player = new Client(server.origin);
  match(await player.get("/"), BANNER);
  await rejects(player.get("/healthz"), /503/);
  match((await server.stop()).log, /GAMES WILL BE LOST/);
}

Deno.test("when Deploy's runtime has no KV database, pages, health and log say so", async () => {
  await using server = await startOnDeploy("kv", "warn");
  await warnsLoudly(server);
});

Deno.test("a database file on Deploy, whose disks do not last, is warned of too", async () => {
  using folder = scratch();
  await using server = await startOnDeploy(folder.databases.sqlite);
  await warnsLoudly(server);
});

Deno.test("when Deploy's runtime refuses to open KV, the app stops with its reason", async () => {
  await rejects(startOnDeploy("kv", "error"), /flipside: .*no KV database is attached/);
});

Deno.test("without a word from the runtime, a site on Deploy is taken to be sound", async () => {
  await using server = await startOnDeploy("kv");
  const player = new Client(server.origin);
  doesNotMatch(await player.get("/"), BANNER);
  equal(await player.get("/healthz"), "ok\n");
  deepEqual(await server.stop(), { code: 0, log: "" });
});

Deno.test("on Deploy the cookie is Secure and links are HTTPS, however a request arrives", async () => {
  await using server = await startOnDeploy("kv");
  const body = new URLSearchParams({ online: "on", players: 2 });
  const dealt = await fetch(`${server.origin}/games`, { method: "POST", body, redirect: "manual" });
  await dealt.bytes();
  const cookie = dealt.headers.get("set-cookie");
  match(cookie, /; Secure/);
  const host = Object.assign(new Client(server.origin), { cookie: cookie.split(";")[0] });
  const page = await host.get(dealt.headers.get("location"));
  match(page, /https:\/\/127\.0\.0\.1:\d+\/r\//);
});
