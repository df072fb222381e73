import { deepEqual, doesNotMatch, equal, match, rejects } from "node:assert/strict";
import { overHttps } from "@/host/deploy.ts";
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

for (const rule of ["warn", "error"]) {
  Deno.test(`with no database on Deploy, a page says how to attach one (${rule})`, async () => {
    await using server = await startOnDeploy("kv", rule);
    match(await new Client(server.origin).get("/games/any"), /attach a PostgreSQL[^]*Deploy again/);
    await rejects(new Client(server.origin).create("/games"), /503/);
    await warnsLoudly(server);
  });
}

Deno.test("a database file on Deploy, whose disks do not last, is warned of too", async () => {
  using folder = scratch();
  await using server = await startOnDeploy(folder.databases.sqlite);
  await warnsLoudly(server);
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

Deno.test("a request with no Host header, as over HTTP/2, keeps its URL's own host", () => {
  equal(overHttps(new Request("http://games.example/r/a?b")).url, "https://games.example/r/a?b");
});
