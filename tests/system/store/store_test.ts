import { deepEqual, equal, rejects } from "node:assert/strict";
import { DAY } from "@/tests/support/fakes.ts";
import { BACKENDS, siteTest, storeTest } from "@/tests/support/site.ts";

const NUMBERS = { name: "numbers", kept: (days) => days * DAY };
const idOf = (n) => [String(n).padStart(4, "0")];
const values = (listed) => listed.map(({ value }) => value);

async function fill(store, numbers) {
  for (let from = 0; from < numbers.length; from += 500) {
    await store.change((draft) => {
      numbers.slice(from, from + 500).forEach((n, at) => draft.put(NUMBERS, idOf(from + at), n));
    });
  }
}

storeTest("changes at once to one record all count", async (_, { store }) => {
  const add = async (draft) =>
    draft.put(NUMBERS, ["n"], (await draft.read(NUMBERS, ["n"]) ?? 0) + 1);
  await Promise.all(Array.from({ length: 20 }, () => store.change(add)));
  equal(await store.read(NUMBERS, ["n"]), 20);
});

storeTest("a change that throws writes nothing", async (_, { store }) => {
  await rejects(store.change((draft) => {
    draft.put(NUMBERS, ["n"], 1);
    throw new Error("second thoughts");
  }));
  equal(await store.read(NUMBERS, ["n"]), undefined);
});

storeTest("a record is gone from the moment that it expires", async (_, { store, clock }) => {
  await fill(store, [1]);
  clock.advance(DAY - 1);
  equal(await store.read(NUMBERS, idOf(0)), 1);
  clock.advance(1);
  deepEqual([await store.read(NUMBERS, idOf(0)), await store.list(NUMBERS, [])], [undefined, []]);
});

storeTest("a renewed record has a whole lifetime again", async (_, { store, clock }) => {
  await fill(store, [2, 2]);
  clock.advance(DAY);
  equal(await store.renew(NUMBERS, idOf(1)), true);
  clock.advance(DAY);
  deepEqual(await store.list(NUMBERS, []), [{ ids: idOf(1), value: 2 }]);
});

storeTest("a long list passes over expired records, both ways", async (_, { store, clock }) => {
  const numbers = Array.from({ length: 700 }, (_, n) => n % 3 ? n + 2 : 1);
  const living = numbers.filter((days) => days > 1);
  await fill(store, numbers);
  clock.advance(DAY);
  deepEqual(values(await store.list(NUMBERS, [])), living);
  const range = { reverse: true, limit: 300, after: idOf(698) };
  deepEqual(values(await store.list(NUMBERS, [], range)), living.slice(-301, -1).reverse());
});

async function sweeps(_, site) {
  await fill(site.store, Array.from({ length: 4500 }, (_, n) => n % 2 + 1));
  site.clock.advance(DAY);
  await site.store.sweep();
  const left = await site.backend.list(["numbers"], { limit: 9000 });
  deepEqual(left.map(({ text }) => JSON.parse(text).value), Array(2250).fill(2));
}

// KV drops what has expired by itself.
for (const backend of Object.keys(BACKENDS).filter((name) => name !== "kv")) {
  siteTest(`the sweep removes what has expired, and nothing else (${backend})`, sweeps, {
    backend,
  });
}
