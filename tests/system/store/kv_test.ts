import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { withDeadline } from "@/store/backends/deadline.ts";
import { KvBackend } from "@/store/backends/kv.ts";
import { Store } from "@/store/store.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { scratch } from "@/tests/support/scratch.ts";

const TEXTS = { name: "texts", format: 1, kept: () => DAY };
const LONG = "x".repeat(200_000);

async function openKv(path = ":memory:") {
  const kv = await Deno.openKv(path);
  const backend = new KvBackend(kv, Date.now);
  const store = new Store(backend, Date.now);
  const parts = () => Array.fromAsync(kv.list({ prefix: ["parts"] }));
  const set = (text) =>
    store.change(async (draft) => {
      await draft.read(TEXTS, ["a"]);
      text === undefined ? draft.remove(TEXTS, ["a"]) : draft.put(TEXTS, ["a"], text);
    });
  return { kv, backend, store, parts, set, [Symbol.dispose]: () => kv.close() };
}

Deno.test("replacing or removing a long record leaves none of its parts", async () => {
  using opened = await openKv();
  const counts = [];
  for (const text of [LONG, LONG + LONG, "short", LONG, undefined]) {
    await opened.set(text);
    counts.push((await opened.parts()).length);
  }
  deepEqual(counts, [4, 7, 0, 4, 0]);
});

Deno.test("long writes that lose a race leave none of their parts", async () => {
  using opened = await openKv();
  await Promise.all([..."abcde"].map((letter) => opened.set(LONG + letter)));
  equal((await opened.parts()).length, 4);
});

Deno.test("a record whose parts expired first is absent, and can be written again", async () => {
  using opened = await openKv();
  await opened.set(LONG);
  await opened.kv.delete((await opened.parts())[0].key);
  equal(await opened.store.read(TEXTS, ["a"]), undefined);
  await opened.set("again");
  deepEqual([await opened.store.read(TEXTS, ["a"]), await opened.parts()], ["again", []]);
});

// KV looks for expired keys about once a minute, so the test reads the date that it goes by.
Deno.test("KV is told when to drop a record and each of its parts", async () => {
  using folder = scratch();
  using opened = await openKv(folder.path("file"));
  const before = Date.now();
  await opened.set(LONG);
  const file = new DatabaseSync(folder.path("file"));
  const dates = file.prepare("SELECT expiration_ms AS at FROM kv ORDER BY at").all();
  file.close();
  const receipt = dates.shift();
  ok(receipt.at > before && receipt.at < before + DAY);
  equal(dates.length, 5);
  ok(dates.every(({ at }) => at >= before + DAY && at <= Date.now() + DAY));
});

Deno.test("a database that never answers fails at its deadline", async () => {
  const never = () => new Promise(() => {});
  const store = new Store(withDeadline({ get: never, list: never, commit: never }, 1), Date.now);
  for (
    const call of [() => store.read(TEXTS, ["a"]), () => store.list(TEXTS, []), () => store.probe()]
  ) {
    await rejects(call, /no answer in/);
  }
});
