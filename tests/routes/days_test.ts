import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { DAY } from "@/tests/support/fakes.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const daily = (visitor, name = "") => visitor.deal({ name }, "/daily");
const ranked = (page) => page.all("tbody tr").map((row) => row.childNodes[1].text);

storeTest("a game that ends after midnight is in the table of its own day", async (ann, site) => {
  site.clock.time = Date.parse("2030-03-14T23:57:00Z");
  const game = await daily(ann, "Ann");
  site.clock.advance(4 * 60_000);
  ok((await game.clear()).one('a[href="/daily/2030-03-14#ranking"]'));
  match((await ann.get("/daily/2030-03-14")).text, /Flipside 2030-03-14: .*\/daily\/2030-03-14/);
  const tables = ["/daily/2030-03-14", "/daily"].map((path) => site.visitor().get(path));
  deepEqual((await Promise.all(tables)).map(ranked), [["Ann"], []]);
});

siteTest("a past day's games stay hidden from one who is still playing it", async (ann, site) => {
  const [hers, his] = [await daily(ann), await daily(site.visitor())];
  await his.clear();
  site.clock.advance(DAY);
  await (await daily(ann)).clear();
  for (const end of ["", "/replay", "/events", "/faces.css"]) {
    equal((await ann.get(his.path + end)).status, 403, end);
  }
  await hers.act("resignation");
  equal((await ann.get(`${his.path}/replay`)).status, 200);
});

siteTest("a streak is the same in whatever order its days are finished", async (_, site) => {
  for (const order of [[0, 1, 3, 2], [3, 2, 1, 0], [0, 2, 3, 1]]) {
    const [ann, games] = [site.visitor(), []];
    for (const _day of order) {
      site.clock.advance(DAY);
      games.push(await daily(ann));
    }
    for (const day of order) await games[day].clear();
    equal(JSON.parse((await ann.get("/me/data.json")).text).profile.streak.length, 4);
  }
});

siteTest("each day's game is named with its date", async (ann, site) => {
  const first = await daily(ann);
  site.clock.advance(DAY);
  const pages = [await first.page(), await (await daily(ann)).page()];
  match(pages[0].says("title"), /Daily deal.*14/);
  notEqual(pages[1].says("title"), pages[0].says("title"));
});

siteTest("what is not a day that has begun has no table", async (ann) => {
  const days = ["2030-03-15", "9999-12-31", "2030-02-30", "2030-13-01", "2030-3-1", "0000-01-01"];
  for (const day of [...days, "today", "20300314", "2030-03-14T00:00", "%00"]) {
    const answer = await ann.get(`/daily/${day}`);
    equal(answer.status, 404, day);
    match(answer.alert, /no daily deal for that day/);
  }
});

siteTest("a day that nobody played has an empty table, and cannot be begun", async (ann) => {
  for (const day of ["2030-03-13", "1970-01-01"]) {
    const page = await ann.get(`/daily/${day}`);
    deepEqual([page.status, ranked(page), page.one('form[action="/daily"]')], [200, [], null]);
  }
});

siteTest("a day's table is kept for a year", async (ann, site) => {
  await (await daily(ann, "Ann")).clear();
  site.clock.advance(364 * DAY);
  deepEqual(ranked(await site.visitor().get("/daily/2030-03-14")), ["Ann"]);
  site.clock.advance(DAY);
  deepEqual(ranked(await site.visitor().get("/daily/2030-03-14")), []);
});
