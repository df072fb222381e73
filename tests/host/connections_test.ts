import { deepEqual, equal, match, ok } from "node:assert/strict";
import { Client } from "../../scripts/checks/client.ts";
import { scratch } from "../../scripts/checks/scratch.ts";
import { startServer } from "../../scripts/checks/server.ts";
import { MULTIPART, partHead, Wire } from "./wire.ts";

/** Leaves a server with ticks that wait, streams, and requests that are half sent. */
async function holdRequests(server, pause) {
  const player = new Client(server.origin);
  const game = await player.create("/games", { pause });
  for (const card of [0, 1]) await player.act(game, "flips", { card });
  const open = (request, headers) =>
    Wire.open(server, request, { cookie: player.cookie, ...headers });
  const held = {
    tick: await open(`POST ${game}/ticks`, { "content-length": 0, "hx-request": true }),
    stream: await open(`GET ${game}/events`),
    form: await (await open(`POST ${game}/flips`, { "content-length": 99 })).send("card="),
    chunks: await (await open("POST /games", { "transfer-encoding": "chunked" })).chunk("mode="),
    list: await (await open("POST /decks", { "content-length": 99_999 })).send("text="),
    upload: await (await open("POST /decks", { ...MULTIPART, "content-length": 99_999 }))
      .send(`${partHead("pictures")}half a picture`),
    download: await open("GET /me/data.json"),
    head: await (await open("GET /healthz")).send("GET / HT"),
  };
  await held.stream.until(/data-phase/);
  await player.get("/healthz");
  const leave = () => Object.values(held).forEach((wire) => wire[Symbol.dispose]());
  return { ...held, player, game, leave };
}

for (
  const [backend, signal] of [["sqlite", "SIGINT"], ["kv", "SIGINT"], ["sqlite", "SIGTERM"], [
    "kv",
    "SIGTERM",
  ]]
) {
  Deno.test(`${signal} with requests held ends with 0 within 2 s (${backend})`, async () => {
    using folder = scratch();
    await using server = await startServer(folder.databases[backend]);
    const held = await holdRequests(server, 10);
    const sent = performance.now();
    deepEqual(await server.stop(signal), { code: 0, log: "" });
    ok(performance.now() - sent < 2000);
    match(await held.tick.until(), /^HTTP\/1.1 200[^]*data-phase="pause"/);
    held.leave();
  });
}

for (const backend of ["sqlite", "kv"]) {
  Deno.test(`clients that leave in mid-request put nothing in the log (${backend})`, async () => {
    using folder = scratch();
    await using server = await startServer(folder.databases[backend]);
    const { player, game, leave } = await holdRequests(server, 0.5);
    leave();
    await player.act(game, "ticks");
    const { card } = (await player.act(game, "ticks")).cards.find(({ state }) =>
      state === "hidden"
    );
    equal((await player.act(game, "flips", { card })).phase, "second");
    deepEqual(await server.stop(), { code: 0, log: "" });
  });
}
