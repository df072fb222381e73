import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { withDeadline } from "@/store/backends/deadline.ts";
import { KvBackend } from "@/store/backends/kv.ts";
import { openBackend } from "@/store/backends/open.ts";
import { Throttle } from "@/store/backends/throttle.ts";
import { Store } from "@/store/store.ts";
import { textsOf } from "@/tests/support/decks.ts";
import { KvServer } from "@/tests/support/kv_server.ts";
import { wordList } from "@/tests/support/samples.ts";
import { openSite } from "@/tests/support/site.ts";

const NUMBERS = { name: "numbers", kept: () => 60_000 };

const add = (store, amount) =>
  store.change(async (draft) => {
    draft.put(NUMBERS, ["n"], (await draft.read(NUMBERS, ["n"]) ?? 0) + amount);
  });

Deno.test("a commit whose answer KV loses counts once, though another has followed it", async () => {
  await using server = new KvServer();
  const store = new Store(await openBackend(server.location, Date.now), Date.now);
  server.losing = true;
  server.meanwhile = () => (server.losing = false, add(store, 10));
  await add(store, 1);
  deepEqual([server.counts.lost, await store.read(NUMBERS, ["n"])], [1, 11]);
  store.close();
});

Deno.test("when KV loses every first answer, a long deck, a link and a pick are kept", async () => {
  await using server = new KvServer();
  await using site = await openSite({ backend: await openBackend(server.location, Date.now) });
  const [owner, device] = [site.visitor(), site.visitor()];
  server.losing = true;
  const deck = await owner.create("/decks", { text: wordList(1500) });
  await owner.create(`${deck}/pairs`, { front: "one", back: "more" });
  equal((await textsOf(owner, deck)).length, 1501);
  await device.create(await owner.create("/me/links"));
  const game = await device.deal({ quick: "on" });
  deepEqual((await game.pick(0)).cards("up"), [0]);
  equal(JSON.parse((await owner.get("/me/data.json")).text).games.length, 1);
  ok(server.counts.lost >= 8);
  deepEqual(site.logged, []);
  site.store.close();
});

Deno.test("while KV is down only two calls are ever repeated, and then all goes on", async () => {
  await using server = new KvServer();
  const kv = new KvBackend(await Deno.openKv(server.location.slice("kv:".length)), Date.now);
  const sent = [];
  const watched = { get: (key) => sent.at(sent.push(kv.get(key)) - 1), commit: kv.commit.bind(kv) };
  const store = new Store(withDeadline(watched, 100, new Throttle(60_000)), Date.now);
  server.down = true;
  await Promise.all(
    Array.from({ length: 20 }, () => rejects(store.read(NUMBERS, ["n"]), /answer/)),
  );
  while (server.counts.calls < 6) await sleep(20);
  equal(sent.length, 2);
  server.down = false;
  while (sent.length < 20) await sleep(20);
  await Promise.all(sent);
  equal(await new Store(kv, Date.now).read(NUMBERS, ["n"]), undefined);
  kv.close();
});

Deno.test("a call that has waited out its patience is never sent", async () => {
  const [throttle, stuck] = [new Throttle(20), Promise.withResolvers()];
  const first = [throttle.run(() => stuck.promise), throttle.run(() => stuck.promise)];
  let sent = false;
  await rejects(throttle.run(() => sent = true), /no answer/);
  stuck.resolve();
  await Promise.all(first);
  deepEqual([sent, await throttle.run(() => "again")], [false, "again"]);
});

Deno.test("calls that are stuck for good are passed by a few probes, and no more", async () => {
  const throttle = new Throttle(5);
  let sent = 0;
  for (let call = 0; call < 20; call++) {
    throttle.run(() => (sent++, new Promise(() => {}))).catch(() => {});
    await sleep(10);
  }
  equal(sent, 6);
});
