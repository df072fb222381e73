import { deepEqual, equal, rejects } from "node:assert/strict";
import { NewerFormat } from "@/store/errors.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const FIRST = { name: "notes", kept: () => DAY };
const SECOND = { ...FIRST, upgrades: [(text) => ({ text })] };
const THIRD = { ...FIRST, upgrades: [...SECOND.upgrades, ({ text }) => ({ lines: [text] })] };

const put = (store, kind, id, value) => store.change((draft) => draft.put(kind, [id], value));
const formatIn = async (site, id) =>
  JSON.parse((await site.backend.get(["notes", id])).text).format;

storeTest("a record takes every step from its own format to the latest", async (_, { store }) => {
  await put(store, FIRST, "a", "one");
  await put(store, SECOND, "b", { text: "two" });
  await put(store, THIRD, "c", { lines: ["three"] });
  const listed = await store.list(THIRD, []);
  deepEqual(listed.map(({ value }) => value.lines), [["one"], ["two"], ["three"]]);
});

storeTest(
  "reading leaves a record's format, and changing it writes the latest",
  async (_, site) => {
    await put(site.store, FIRST, "a", "one");
    const upgraded = await site.store.read(THIRD, ["a"]);
    equal(await formatIn(site, "a"), 1);
    await put(site.store, THIRD, "a", upgraded);
    equal(await formatIn(site, "a"), 3);
    await rejects(site.store.read(SECOND, ["a"]), NewerFormat);
  },
);

siteTest("a game stored before an option existed has its usual value", async (ann, site) => {
  const game = await site.stored((await ann.deal()).id);
  const { pause: _, ...earlier } = game.options;
  await site.rewrite({ ...game, options: earlier });
  deepEqual((await site.stored(game.id)).options, game.options);
});

siteTest("changing what was read changes nothing for the next reader", async (ann, site) => {
  const game = await ann.deal();
  await game.pick(3);
  (await site.stored(game.id)).log.length = 0;
  deepEqual((await game.page()).cards("up"), [3]);
});
