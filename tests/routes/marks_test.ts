import { deepEqual, equal, match, notDeepEqual, ok } from "node:assert/strict";
import {
  doTry,
  germanList,
  joinAs,
  playOn,
  resultsOf,
  setWords,
} from "@/tests/support/classroom.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const MARKED = { marked: "on" };
const NOUNS = "Hund,der\nTisch,der\nKatze,die\nMaus,die";

const lineOf = async (teacher, set) => (await resultsOf(teacher, set)).pupils[0];
const cardOf = async (board, face) =>
  (await board.page()).one(`[data-state=open][data-face=${face}]`).attrs["data-card"];

siteTest(
  "marked homework is face up in rounds of 8, and a race is a game of Memory",
  async (teacher, site) => {
    const rules = async (fields) => {
      const { options } = await joinAs(
        site.visitor(),
        await setWords(teacher, germanList(16), fields),
        "Mia",
      );
      return [options.faces, options.pairs];
    };
    deepEqual(await rules(MARKED), ["up", 8]);
    deepEqual(await rules({ ...MARKED, faces: "", pairs: "4" }), ["up", 4]);
    deepEqual(await rules({ live: "on", faces: "", pairs: "" }), ["down", 6]);
    const form = await teacher.get("/assignments/new?deck=food");
    equal(form.one("form[action=/assignments] [type=submit]").attrs.name, "marked");
  },
);

storeTest("a mark is the share of pairs whose cards were in no miss", async (teacher, site) => {
  const set = await setWords(teacher, germanList(12), MARKED);
  const mia = await joinAs(site.visitor(), set, "Mia");
  for (const pair of [0, 0, 1]) await mia.miss(pair);
  equal((await lineOf(teacher, set)).mark, null);
  await playOn(mia, set);
  const { mark, best, tries, missed } = await lineOf(teacher, set);
  deepEqual([mark, best, tries], [75, 75, 1]);
  deepEqual(missed, [0, 1, 2].map((n) => [`word${n}`, `Wort${n}`]));
  match((await mia.visitor.get(set)).says(".own-work"), /75%.*word0Wort0.*word2Wort2.*Try again/);
});

siteTest("a face-down assignment has no mark", async (teacher, site) => {
  const set = await setWords(teacher, germanList(3));
  await playOn(await joinAs(site.visitor(), set, "Mia"), set);
  const { mark, best, tries, missed } = await lineOf(teacher, set);
  deepEqual([mark, best, tries, missed], [null, null, 1, []]);
});

siteTest(
  "after a miss the right pair is told and pointed at, until the next pick",
  async (teacher, site) => {
    const mia = await joinAs(site.visitor(), await setWords(teacher, germanList(3), MARKED), "Mia");
    const board = await mia.miss(0);
    match(board.line, /word0 goes with Wort0/);
    deepEqual(
      board.all("[data-hint]").map(({ attrs }) => +attrs["data-card"]).sort(),
      mia.pairs[0].toSorted(),
    );
    const next = await mia.pick(mia.pairs[2][0]);
    deepEqual([next.line.includes("goes with"), next.one("[data-hint]")], [false, null]);
  },
);

siteTest(
  "a card that several pairs share blames none, even alone in its round",
  async (teacher, site) => {
    for (const pairs of [4, 2]) {
      const set = await setWords(teacher, NOUNS, { ...MARKED, pairs });
      const mia = await joinAs(site.visitor(), set, "Mia");
      await mia.turn(await cardOf(mia, "die"), await cardOf(mia, "Hund"));
      const { pupils: [{ missed }], pairs: [hardest] } = await resultsOf(teacher, set);
      deepEqual([missed, hardest.front, hardest.mixups], [[["Hund", "der"]], "Hund", 1]);
      equal((await teacher.get(set)).says(".by-pair .other"), "die (1×)");
    }
  },
);

storeTest(
  "a retake counts once, and leaves the first try's figures alone",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(8), MARKED);
    const first = await joinAs(site.visitor(), set, "Mia");
    const mia = first.visitor;
    equal((await mia.post(`${set}/retakes`)).status, 422);
    for (const pair of [0, 2]) await first.miss(pair);
    await playOn(first, set);
    const before = await lineOf(teacher, set);
    const boards = await Promise.all([1, 2, 3].map(() => mia.create(`${set}/retakes`)));
    deepEqual([new Set(boards).size, await lineOf(teacher, set)], [1, before]);
    notDeepEqual((await mia.at(boards[0])).pairs, first.pairs);
    await doTry(mia, set, 0, "retakes");
    await doTry(mia, set, 2, "retakes");
    deepEqual(await lineOf(teacher, set), { ...before, mark: 50, best: 100, tries: 3 });
    match((await mia.get(set)).says(".own-work"), /75%.*50%.*100%/);
    await teacher.create(`${set}/close`);
    equal((await mia.post(`${set}/retakes`)).status, 403);
  },
);

siteTest(
  "a mark that the store refused counts once when its pick is sent again",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2), MARKED);
    const mia = await joinAs(site.visitor(), set, "Mia");
    await mia.match(0);
    await mia.pick(mia.pairs[1][0]);
    const commit = site.backend.commit.bind(site.backend);
    site.backend.commit = () => Promise.reject(new Error("down"));
    equal((await mia.pick(mia.pairs[1][1])).status, 503);
    site.backend.commit = commit;
    equal((await lineOf(teacher, set)).mark, null);
    for (const _ of [1, 2]) await mia.pick(mia.pairs[1][1]);
    const { mark, tries } = await lineOf(teacher, set);
    deepEqual([mark, tries], [100, 1]);
  },
);

siteTest("a break is not counted as work", async (teacher, site) => {
  const set = await setWords(teacher, germanList(3), MARKED);
  const mia = await joinAs(site.visitor(), set, "Mia");
  await mia.match(0);
  await site.clock.advance(30_000);
  await mia.match(1);
  await site.clock.advance(3_600_000);
  await mia.match(2);
  const { seconds } = await lineOf(teacher, set);
  ok(seconds >= 30 && seconds < 40, `${seconds}`);
});
