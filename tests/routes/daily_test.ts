import { deepEqual, equal, match, notDeepEqual, ok } from "node:assert/strict";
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
