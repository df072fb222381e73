import { deepEqual, equal, ok } from "node:assert/strict";
import { openBackend } from "@/store/backends/open.ts";
import { DEFAULT_CONNECTIONS } from "@/store/backends/postgres_pool.ts";
import { Store } from "@/store/store.ts";
import { schemaAt, sql } from "@/tests/support/postgres.ts";
import { Relay } from "@/tests/support/relay.ts";
import { wordList } from "@/tests/support/samples.ts";
import { openSite } from "@/tests/support/site.ts";

const CLUSTER = Deno.env.get("TEST_POSTGRES");
const PORT = new URL(CLUSTER).port;
const NUMBERS = { name: "numbers", kept: () => 60_000 };

async function openStore(address, now = Date.now) {
  const store = new Store(await openBackend(address, now), now);
  return Object.assign(store, { [Symbol.asyncDispose]: () => store.close() });
}

const add = (store, name, amount = 1) =>
  store.change(async (draft) => {
    draft.put(NUMBERS, [name], (await draft.read(NUMBERS, [name]) ?? 0) + amount);
  });

Deno.test("a commit whose answer is lost counts once, though another has followed it", async () => {
  const address = await schemaAt(CLUSTER);
  using relay = new Relay(Number(PORT));
  await using direct = await openStore(address);
  await using relayed = await openStore(address.replace(PORT, relay.port));
  relay.loseAnswerTo = /flipside_commit/;
  relay.meanwhile = () => add(direct, "n", 10);
  await add(relayed, "n");
  deepEqual([relay.lost, await direct.read(NUMBERS, ["n"])], [1, 11]);
});

Deno.test("a lost answer neither destroys a long deck nor spends a device link", async () => {
  using relay = new Relay(Number(PORT));
  const backend = await openBackend((await schemaAt(CLUSTER)).replace(PORT, relay.port), Date.now);
  await using site = await openSite({ backend });
  const [owner, device] = [site.visitor(), site.visitor()];
  relay.loseAnswerTo = /flipside_commit/;
  const deck = await owner.create("/decks", { text: wordList(3000) });
  const link = await owner.create("/me/links");
  relay.loseAnswerTo = /flipside_commit/;
  await device.create(link);
  equal(JSON.parse((await device.get("/me/data.json")).text).decks[0].pairs.length, 3000);
  deepEqual([relay.lost, (await device.get(deck)).status, site.logged], [2, 200, []]);
  await backend.close();
});

Deno.test("instances that move amounts between records in any order lose none", async () => {
  const address = await schemaAt(CLUSTER);
  await using open = new AsyncDisposableStack();
  const stores = await Array.fromAsync(
    { length: 3 },
    async () => open.use(await openStore(address)),
  );
  const move = (store, from, to) =>
    store.change(async (draft) => {
      for (const [name, amount] of [[from, -1], [to, 1]]) {
        draft.put(NUMBERS, [`${name}`], (await draft.read(NUMBERS, [`${name}`]) ?? 0) + amount);
      }
    });
  const mover = async (store, first) => {
    for (let at = first; at < first + 40; at++) await move(store, at % 20, at * 7 % 19 + 20);
    for (let at = first; at < first + 40; at++) await move(store, at * 7 % 19 + 20, at % 20);
  };
  await Promise.all(stores.flatMap((store, at) => [0, 5].map((n) => mover(store, at * 3 + n))));
  deepEqual((await stores[0].list(NUMBERS, [])).map(({ value }) => value), Array(39).fill(0));
});

Deno.test("a thousand calls at once take no more connections than the pool has", async () => {
  await using store = await openStore(`${await schemaAt(CLUSTER)}&application_name=counted`);
  const calls = (n) => [add(store, `${n}`), store.list(NUMBERS, [], { limit: 1 })];
  await Promise.all(Array.from({ length: 500 }, (_, n) => calls(n)).flat());
  const open = await sql(
    CLUSTER,
    "SELECT FROM pg_stat_activity WHERE application_name = 'counted'",
  );
  ok(open.length > 1 && open.length < DEFAULT_CONNECTIONS, `${open.length} connections`);
});

Deno.test("a key that PostgreSQL cannot hold is absent, and fails nobody beside it", async () => {
  await using store = await openStore(await schemaAt(CLUSTER));
  await add(store, "n");
  const read = ["\0", "n", "\ud800"].map((name) => store.read(NUMBERS, [name]));
  deepEqual(await Promise.all(read), [undefined, 1, undefined]);
});

Deno.test("the sweep removes old receipts, and keeps those that a resend may need", async () => {
  const address = await schemaAt(CLUSTER);
  await using store = await openStore(address);
  await add(store, "old");
  await sql(address, "UPDATE flipside_receipts SET made = made - interval '2 hours'");
  await add(store, "new");
  await store.sweep();
  equal((await sql(address, "TABLE flipside_receipts")).length, 1);
});
