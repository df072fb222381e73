import { deepEqual, equal, match, notDeepEqual, ok } from "node:assert/strict";
import { DAILY_DEALS } from "@/features/daily/records.ts";
import { dayOf } from "@/lib/days.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { openSite, siteTest, storeTest } from "@/tests/support/site.ts";

const daily = (visitor, name = "") => visitor.deal({ name }, "/daily");

storeTest(
  "the day's deal is the same for everyone on any instance, and new each day",
  async (ann, site) => {
    await using other = await openSite({ backend: site.backend, clock: site.clock, seed: 2 });
    const [hers, his] = await Promise.all([daily(ann), daily(other.visitor())]);
    deepEqual(hers.pairs, his.pairs);
    site.clock.advance(DAY);
    notDeepEqual((await daily(ann)).pairs, hers.pairs);
  },
);

siteTest("the deal does not follow from the date", async (ann) => {
  await using elsewhere = await openSite({ seed: 2 });
  notDeepEqual((await daily(ann)).pairs, (await daily(elsewhere.visitor())).pairs);
});

storeTest("each player gets one game of it, and its rematch is an ordinary deal", async (ann) => {
  await ann.deal();
  const [game, twice] = await Promise.all([daily(ann), daily(ann)]);
  equal(twice.id, game.id);
  await game.act("resignation");
  equal((await daily(ann)).id, game.id);
  notDeepEqual((await ann.deal({}, `${game.path}/rematch`)).pairs, game.pairs);
});

siteTest(
  "until the day ends, only those who have finished can see another's game",
  async (ann, site) => {
    const game = await daily(ann);
    await game.clear();
    const [stranger, ben] = [site.visitor(), site.visitor()];
    const his = await daily(ben);
    for (const visitor of [stranger, ben]) {
      for (const end of ["", "/replay", "/events", "/faces.css"]) {
        equal((await visitor.get(game.path + end)).status, 403, end);
      }
      for (const name of ["", "x".repeat(41)]) {
        equal((await visitor.swap(`${game.path}/seats`, { name })).one("#board"), null);
      }
    }
    await his.clear();
    equal((await ben.get(`${game.path}/replay`)).status, 200);
    site.clock.advance(DAY);
    equal((await stranger.get(`${game.path}/replay`)).status, 200);
  },
);

storeTest(
  "results rank by turns and then time, and leave out a game given up",
  async (ann, site) => {
    const games = {};
    for (const name of ["Slow", "Missed", "<b>Fast</b>", "Quit"]) {
      games[name] = await daily(
        site.visitor(),
        name,
      );
    }
    await games.Missed.miss();
    await games.Missed.clear();
    await games.Slow.match(0);
    site.clock.advance(60_000);
    await games.Slow.clear(1);
    await games["<b>Fast</b>"].clear();
    await games.Quit.act("resignation");
    const rows = (await ann.get("/daily")).all("tbody tr").map((row) =>
      row.childNodes.map(({ text }) => text)
    );
    deepEqual(rows, [["1", "<b>Fast</b>", "12", "0:11"], ["2", "Slow", "12", "1:11"], [
      "3",
      "Missed",
      "13",
      "0:12",
    ]]);
  },
);

siteTest("a streak grows day by day, and ends with a day missed", async (ann, { clock }) => {
  const streaks = [];
  for (const days of [1, 1, 2, 0]) {
    await (await daily(ann)).clear();
    streaks.push((await ann.get("/daily")).says(".streak").match(/\d+/)[0]);
    clock.advance(days * DAY);
  }
  deepEqual(streaks, ["1", "2", "3", "1"]);
});

siteTest("the line to share gives no card away", async (ann) => {
  const game = await daily(ann);
  await game.miss();
  await game.clear();
  const line = (await ann.get("/daily")).says("#copy-text");
  match(line, /^Flipside 2030-03-14: 13 turns in 0:12 ⬜(🟩){12} http:\/\/localhost\/daily$/);
  ok(!(await ann.site.visitor().get("/daily")).text.includes(game.id));
});

siteTest("the line to share comes before the ranking, to which the end leads", async (ann) => {
  const end = await (await daily(ann)).clear();
  equal(end.one("#ending .primary").attrs.href, "/daily/2030-03-14#ranking");
  const parts = (await ann.get("/daily")).all("#ranking, #copy-text");
  deepEqual(parts.map(({ id }) => id), ["copy-text", "ranking"]);
});

siteTest("each day has another deck than the last, on the Classic board", async (ann, site) => {
  const decks = [];
  for (let day = 0; day < 13; day++, site.clock.advance(DAY)) {
    const game = await daily(ann);
    deepEqual([game.options.mode, (await game.page()).cards("hidden").length], ["classic", 25]);
    decks.push(game.options.deck);
  }
  deepEqual([new Set(decks).size, decks.at(-1)], [12, decks[0]]);
});

storeTest("a past day's deal is played for fun: unranked, and with no best", async (ann, site) => {
  const [past, ben] = [`/daily/${dayOf(site.clock.now())}`, site.visitor()];
  const ranked = await daily(ann, "Ann");
  equal(await ben.create(past), "/daily");
  await ranked.clear();
  site.clock.advance(100 * DAY);
  const fun = await ben.deal({}, (await ben.get(past)).one(".banner form").attrs.action);
  deepEqual([fun.pairs, fun.options], [ranked.pairs, ranked.options]);
  await fun.clear();
  equal((await ben.get(past)).all("#ranking tbody tr").length, 1);
  const mine = (await ben.get("/me")).says("main");
  deepEqual([/Daily deal, /.test(mine), /Best results|streak/.test(mine)], [true, false]);
  equal((await ben.post("/daily/2999-01-01")).status, 404);
});

siteTest("a ranked game that is unfinished cannot be practised for fun", async (ann, site) => {
  const [past, ranked] = [`/daily/${dayOf(site.clock.now())}`, await daily(ann)];
  site.clock.advance(DAY);
  equal(await ann.create(past), ranked.path);
  const fun = await site.visitor().deal({}, past);
  await fun.clear();
  equal((await ann.get(`${fun.path}/replay`)).status, 403);
  equal((await fun.visitor.post(`${fun.path}/challenges`)).status, 403);
});

siteTest(
  "a day that nobody played gets one deal for everyone, from its deck",
  async (ann, site) => {
    const past = `/daily/${dayOf(site.clock.now() - 12 * DAY)}`;
    const [hers, his] = [await ann.deal({}, past), await site.visitor().deal({}, past)];
    deepEqual([hers.options.deck, hers.pairs], [(await daily(ann)).options.deck, his.pairs]);
  },
);

siteTest("a day that an earlier release began stays sea life", async (ann, site) => {
  const { pairs, cards } = await site.stored((await ann.deal()).id);
  const day = dayOf(site.clock.now());
  await site.store.change((draft) => draft.put(DAILY_DEALS, [day], { pairs, cards }));
  match((await ann.get("/daily")).says(".banner"), /Sea life/);
  const game = await site.stored((await daily(ann)).id);
  deepEqual([game.options.deck, game.pairs], ["sealife", pairs]);
});
