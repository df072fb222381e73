import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { readdirSync } from "node:fs";
import { deckData } from "@/features/decks/personal_data.ts";
import { hashOf } from "@/routes/hash.ts";
import { KvBackend } from "@/store/backends/kv.ts";
import { addPair, dealFrom, sound } from "@/tests/support/decks.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { openSite, siteTest, storeTest } from "@/tests/support/site.ts";

const photos = (count) => Promise.all(Array.from({ length: count }, (_, n) => picture(n)));
const playerOf = (visitor) => hashOf(visitor.cookies.get("player"));

storeTest("nothing stays of a player whose upload a crash cut short", async (ann, site) => {
  const deck = await ann.create("/decks", upload(await photos(2)));
  await dealFrom(ann, deck);
  const link = await ann.create("/me/links");
  const commit = site.backend.commit;
  let left = 3;
  site.backend.commit = (...all) =>
    left-- > 0 ? commit.apply(site.backend, all) : Promise.reject("crash");
  equal((await ann.post("/decks", upload(await photos(8)))).status, 503);
  site.backend.commit = commit;
  equal((await site.backend.list(["pictures"], { limit: 99 })).length, 5);
  await ann.create("/me/deletion");
  deepEqual(await site.backend.list([], { limit: 99 }), []);
  equal((await site.visitor().get(link)).status, 404);
});

Deno.test("no deleted word, name or link stays anywhere in a SQLite file", async () => {
  using folder = scratch();
  await using site = await openSite({ path: folder.path("file") });
  const [ann, ben] = [site.visitor(), site.visitor()];
  await ben.create("/decks", { text: wordList(2000) });
  const deck = await ann.create("/decks", { text: wordList(2000).replaceAll("word", "secret") });
  await ann.create(`${deck}/pairs`, { front: "secret", back: "geheim" });
  await (await dealFrom(ann, deck, { names: "Secret Ann", pairs: 2 })).clear();
  await ann.create("/me/links");
  const traces = new RegExp(`secret|${playerOf(ann)}`, "i");
  const bytes = () =>
    readdirSync(folder.path()).map((name) => Deno.readTextFileSync(folder.path(name))).join();
  ok(traces.test(bytes()));
  await ann.create("/me/deletion");
  deepEqual([traces.test(bytes()), bytes().includes("word 1999a")], [false, true]);
});

Deno.test("the parts of a long record that a crash left on KV are swept", async () => {
  using kv = await Deno.openKv(":memory:");
  const backend = new KvBackend(kv, Date.now);
  const long = (name) => ({
    key: ["a", name],
    content: { text: "x".repeat(200_000), expires: 9e12 },
  });
  const crash = {
    get key() {
      throw new Error("crash");
    },
  };
  await backend.commit([], [long("kept")]);
  await rejects(backend.commit([], [long("lost"), crash]), /crash/);
  const parts = async () => (await Array.fromAsync(kv.list({ prefix: ["parts"] }))).length;
  equal(await parts(), 8);
  await backend.sweep();
  deepEqual([await parts(), (await backend.get(["a", "kept"])).text.length], [4, 200_000]);
});

storeTest("a list that is imported in another's place leaves nothing of it", async (ann, site) => {
  const deck = await ann.create("/decks", { text: wordList(4000) });
  await ann.create(deck, { text: wordList(2) });
  const entries = await site.backend.list([], { limit: 99 });
  ok(entries.every(({ text }) => !text.includes("word 3999a")));
});

siteTest(
  "decks are downloaded a medium at a time, as the whole download has them",
  async (ann, site) => {
    const words = await ann.create("/decks", { text: wordList(3) });
    await ann.create("/decks", upload(await photos(2)));
    await ann.create("/decks", { text: wordList(2) });
    for (const n of [1, 2]) await addPair(ann, words, { "front-sound": sound(n), back: `${n}` });
    const pieces = await Array.fromAsync(deckData.export(site.store, playerOf(ann)));
    ok(pieces.every((piece) => piece.split(/"base64"|"webp"/).length <= 2));
    const whole = JSON.parse((await ann.get("/me/data.json")).text);
    deepEqual(JSON.parse(`{"format":1${pieces.join("")}}`).decks, whole.decks);
    equal(
      whole.decks.flatMap(({ sounds = [], pictures = [] }) => [...sounds, ...pictures]).length,
      4,
    );
  },
);
