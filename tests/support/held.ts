import { Client } from "./client.ts";
import type { Server } from "./server.ts";
import { MULTIPART, partHead, Wire } from "./wire.ts";

/** Leaves a server with ticks that wait, streams, and requests that are half sent. */
export async function holdRequests(server: Server, pause: number) {
  const player = new Client(server.origin);
  const game = await player.create("/games", { pause });
  for (const card of [0, 1]) await player.act(game, "flips", { card });
  const open = (request: string, headers?: object) =>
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
