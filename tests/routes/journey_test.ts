import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { JOURNEY } from "@/features/journey/levels.ts";
import { playByHeart } from "@/tests/support/by_heart.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const deal = (visitor, level, fields) => visitor.deal({ level, ...fields }, "/journey");

async function openLevels(visitor) {
  const open = (await visitor.get("/journey")).all("[data-level]:not([data-locked])");
  return open.map(({ attrs }) => Number(attrs["data-stars"]));
}

async function clearWithASlip(game) {
  await game.miss();
  await game.miss();
  return game.clear();
}

siteTest("a perfect memory finishes every level with three stars", async (ann) => {
  for (let level = 1; level <= JOURNEY.length; level++) {
    const end = await playByHeart(await deal(ann, level));
    equal(end.board("stars"), "3", `level ${level}`);
    const next = end.one("#ending .actions [name=level]")?.attrs.value;
    equal(next, level < JOURNEY.length ? String(level + 1) : undefined);
  }
  deepEqual(await openLevels(ann), JOURNEY.map(() => 3));
  match((await ann.get("/")).says(".journey-tile"), /Journey complete/);
}, { site: { rateLimited: false } });

siteTest("a locked or unknown level is refused, with the reason", async (ann) => {
  deepEqual(await openLevels(ann), [0]);
  for (
    const [level, status, reason] of [
      [2, 403, /Level 2 is still locked. Finish level 1/],
      [0, 403, /no such level.*1 to 40/],
      [41, 403, /no such level/],
      ["two", 422, /“two” does not work/],
      ["", 422, /no such level/],
    ]
  ) {
    const answer = await ann.post("/journey", { level });
    equal(answer.status, status);
    match(answer.alert, reason);
  }
});

storeTest("the best stars stay, and more than before is a new best", async (ann) => {
  const first = await deal(ann, 1);
  const slipped = await clearWithASlip(first);
  deepEqual([slipped.board("stars"), slipped.one("#best")], ["1", null]);
  deepEqual(await openLevels(ann), [1, 0]);
  const better = await (await ann.deal({}, `${first.path}/rematch`)).clear();
  match(better.says("#best"), /New best!.*1 of 3 stars/);
  equal((await clearWithASlip(await deal(ann, 1))).one("#best"), null);
  deepEqual(await openLevels(ann), [3, 0]);
  match((await ann.get("/")).says(".journey-tile"), /Level 2/);
});

siteTest("a level that is given up earns nothing and opens nothing", async (ann) => {
  const end = await (await deal(ann, 1)).act("resignation");
  deepEqual([end.board("stars"), end.says("#ending .primary")], ["0", "Try again"]);
  deepEqual(await openLevels(ann), [0]);
});

siteTest("a level's press deals once, and its last pick counts once", async (ann) => {
  const press = "a".repeat(32);
  const [game, twin] = await Promise.all([deal(ann, 1, { press }), deal(ann, 1, { press })]);
  equal(game.id, twin.id);
  for (const pair of [0, 1]) await game.match(pair);
  await game.pick(game.pairs[2][0]);
  await Promise.all([game.pick(game.pairs[2][1]), game.pick(game.pairs[2][1])]);
  const { results, journey } = JSON.parse((await ann.get("/me/data.json")).text);
  deepEqual([results.length, journey], [1, { stars: [3] }]);
  notEqual((await deal(ann, 2, { press })).id, game.id);
});

siteTest("stars go to another device, and with a deletion", async (ann, site) => {
  await (await deal(ann, 1)).clear();
  const key = (await ann.post("/me/keys")).says("[data-key]");
  const [tablet, cookies] = [site.visitor(), new Map(ann.cookies)];
  await tablet.post("/me/sign-in", { key });
  deepEqual(await openLevels(tablet), [3, 0]);
  await tablet.post("/me/deletion");
  ann.cookies = cookies;
  deepEqual(await openLevels(ann), [0]);
});

siteTest("home shows the streak, and whether today's deal is done", async (ann, site) => {
  const tile = async () => (await ann.get("/")).says('main a[href="/daily"]');
  const daily = await ann.deal({}, "/daily");
  ok(!/Done|streak/.test(await tile()));
  await daily.clear();
  match(await tile(), /Done today.*streak: 1 day/);
  await site.clock.advance(24 * 3600_000);
  match(await tile(), /One try a day.*streak: 1 day/);
});
