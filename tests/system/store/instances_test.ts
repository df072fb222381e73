import { deepEqual, equal, match } from "node:assert/strict";
import { FakeClock } from "@/tests/support/fakes.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { openSite } from "@/tests/support/site.ts";
import { Visitor } from "@/tests/support/visitor.ts";

/** Opens two instances on one KV, behind a front that sends them a request each in turn. */
async function openPair() {
  const [folder, clock] = [scratch(), new FakeClock()];
  const open = (seed) => openSite({ backend: "kv", path: folder.path("file"), clock, seed });
  const sites = [await open(1), await open(2)];
  let sent = 0;
  const app = { request: (...request) => sites[sent++ % 2].app.request(...request) };
  return {
    sites,
    clock,
    visitor: () => new Visitor({ ...sites[0], app }),
    async [Symbol.asyncDispose]() {
      for (const site of sites) await site[Symbol.asyncDispose]();
      folder[Symbol.dispose]();
    },
  };
}

Deno.test("two instances on one KV serve one game in turn, pauses included", async () => {
  await using pair = await openPair();
  const visitor = pair.visitor();
  const game = await visitor.deal();
  const [[first], [second]] = game.pairs;
  await game.show(first, second);
  pair.clock.advance(999);
  for (const _ of pair.sites) equal((await game.pick(game.extra)).cards("up").length, 2);
  pair.clock.advance(1);
  for (const _ of pair.sites) deepEqual((await game.page()).cards("up"), []);
  const end = await game.clear();
  deepEqual([end.board("outcome"), end.board("turn")], ["won", "13"]);
  equal(JSON.parse((await visitor.get("/me/data.json")).text).results.length, 1);
  deepEqual(pair.sites.flatMap((site) => site.logged), []);
});

Deno.test("a computer's turn goes on from one instance to the other", async () => {
  await using pair = await openPair();
  const game = await pair.visitor().deal({ computers: 1, level: "perfect" });
  await game.miss();
  deepEqual([(await game.tick()).phase, (await game.tick()).phase], ["second", "pause"]);
});

Deno.test("a stream on one instance shows a pick made on the other", async () => {
  await using pair = await openPair();
  const game = await pair.sites[0].visitor().deal();
  const events = await pair.sites[1].visitor().open(`${game.path}/events`);
  const reader = events.body.pipeThrough(new TextDecoderStream()).getReader();
  match((await reader.read()).value, /data-phase="first"/);
  await game.pick(0);
  match((await reader.read()).value, /data-phase="second"/);
  await reader.cancel();
});
