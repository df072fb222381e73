import { deepEqual, doesNotMatch, equal, match, notEqual, ok } from "node:assert/strict";
import { germanList, makeClass, signIn } from "@/tests/support/classroom.ts";
import { pairsOn } from "@/tests/support/decks.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const HOUR = DAY / 24;

async function toLearn(maker, text) {
  const deck = await maker.create("/decks", { title: "Week 3", text });
  return { deck, path: deck.replace("decks", "learn") };
}

async function countsAt(learner, path) {
  const { attrs } = (await learner.get(path)).one("#learn");
  return ["new", "learning", "known", "due"].map((name) => Number(attrs[`data-${name}`]));
}

/** Deals the next round, with the fronts of its pairs, unless the day's work is done. */
async function nextRound(learner, path, fields) {
  const next = await learner.create(path, fields);
  if (!next.startsWith("/games/")) return;
  const round = await learner.at(next);
  const { pairs } = await learner.site.stored(round.id);
  return Object.assign(round, { fronts: pairs.map(([{ text }]) => text) });
}

async function finish(round) {
  for (const pair of round.pairs) await round.show(...pair);
}

/** Plays a day's rounds with no miss, and returns the fronts of each. */
async function doDay(learner, path, fields) {
  const rounds = [];
  for (let round; (round = await nextRound(learner, path, fields));) {
    await finish(round);
    rounds.push(round.fronts);
  }
  return rounds;
}

const intervalsOf = async (learner) =>
  JSON.parse((await learner.get("/me/data.json")).text).learning[0].pairs.map(({ interval }) =>
    interval
  );

storeTest(
  "a learner who comes daily has met 500 pairs by day 42, each as new once",
  async (ann, site) => {
    const { path } = await toLearn(ann, germanList(500));
    const shownAsNew = [];
    for (let day = 1; day <= 42; day++) {
      while (true) {
        const fresh = (await ann.get(path)).all("#next .front").map(({ text }) => text);
        const round = await nextRound(ann, path);
        if (!round) break;
        shownAsNew.push(...fresh);
        ok(
          round.fronts.length >= 4 && round.fronts.length <= 6 &&
            fresh.every((front) => round.fronts.includes(front)),
        );
        await finish(round);
      }
      equal(shownAsNew.length, Math.min(500, 12 * day));
      await site.clock.advance(DAY);
    }
    deepEqual(shownAsNew, Array.from({ length: 500 }, (_, n) => `word${n}`));
  },
);

storeTest(
  "a pair returns after 3, 14, 57 and 196 days, or 1, 3, 8 and 22 if missed at first",
  async (ann, site) => {
    for (const [isMissed, expected] of [[false, [3, 14, 57, 196]], [true, [1, 3, 8, 22]]]) {
      const learner = site.visitor();
      const { path } = await toLearn(learner, germanList(6));
      const intervals = [];
      for (const days of expected) {
        const round = await nextRound(learner, path);
        if (isMissed && intervals.length === 0) await round.miss(0);
        // The pair that is watched is found first, so that it is never the last.
        await round.show(...round.pairs[round.fronts.indexOf("word0")]);
        await finish({
          ...round,
          show: round.show.bind(round),
          pairs: round.pairs.toSpliced(round.fronts.indexOf("word0"), 1),
        });
        await doDay(learner, path);
        intervals.push((await intervalsOf(learner))[0]);
        await site.clock.advance(days * DAY);
      }
      deepEqual(intervals, expected);
    }
    equal((await ann.get("/learn")).one("#learning"), null);
  },
);

siteTest(
  "a miss shows the right pair, which comes back that day until it is matched",
  async (ann) => {
    const { path } = await toLearn(ann, germanList(8));
    const first = await nextRound(ann, path);
    match((await first.miss(0)).line, /word0 goes with Wort0/);
    await finish(first);
    match((await first.tick()).says(".outcome"), /still to come today: 2/);
    deepEqual(await intervalsOf(ann), [1, 1, 3, 3, 3, 2]);
    const second = await nextRound(ann, path);
    deepEqual(second.fronts, ["word0", "word1", "word6", "word7"]);
    await second.miss(1);
    await finish(second);
    const [third] = await doDay(ann, path);
    deepEqual([third.slice(0, 2), third.length], [["word1", "word6"], 4]);
    deepEqual(await intervalsOf(ann), [1, 1, 3, 3, 3, 2, 1, 2]);
    const page = await ann.get(path);
    match(page.says("#done"), /New pairs: 8.*Come back tomorrow/);
    match(page.says("#hardest"), /word0/);
  },
);

storeTest("a day ends at the learner's own midnight", async (ann, site) => {
  const { path } = await toLearn(ann, germanList(30));
  // Here it is 23:00.
  await site.clock.advance(DAY - site.clock.now() % DAY + 4 * HOUR);
  equal((await doDay(ann, path, { offset: 300 })).length, 2);
  await site.clock.advance(HOUR / 2);
  equal((await doDay(ann, path)).length, 0);
  await site.clock.advance(HOUR / 2);
  match((await ann.get("/")).says(".home form"), /Week 3\s*Ready to learn/);
  equal((await doDay(ann, path)).length, 2);
  equal((await doDay(ann, path, { offset: 600 })).length, 0);
  doesNotMatch((await ann.get("/")).text, /Week 3/);
});

storeTest("two tabs, a double tap and a failed commit grade a pair once", async (ann, site) => {
  const { path } = await toLearn(ann, germanList(4));
  const paths = await Promise.all([1, 2, 3].map(() => ann.create(path)));
  equal(new Set(paths).size, 1);
  const round = await ann.at(paths[0]);
  for (const pair of round.pairs.slice(0, 3)) await round.show(...pair);
  await round.pick(round.pairs[3][0]);
  const commit = site.backend.commit.bind(site.backend);
  site.backend.commit = () => Promise.reject(new Error("down"));
  equal((await round.pick(round.pairs[3][1])).status, 503);
  site.backend.commit = commit;
  deepEqual(await countsAt(ann, path), [4, 0, 0, 0]);
  await Promise.all([1, 2].map(() => round.pick(round.pairs[3][1])));
  deepEqual(await intervalsOf(ann), [3, 3, 3, 2]);
});

siteTest("a round that is given up grades nothing, and is dealt again", async (ann) => {
  const { path } = await toLearn(ann, germanList(4));
  const round = await nextRound(ann, path);
  await round.match(0);
  await round.act("resignation");
  const again = await nextRound(ann, path);
  notEqual(again.id, round.id);
  deepEqual([again.fronts, await countsAt(ann, path)], [round.fronts, [4, 0, 0, 0]]);
});

siteTest(
  "progress outlasts an edit or a removal in mid-round, and its deck's deletion",
  async (ann, site) => {
    const [{ deck, path }, ben] = [await toLearn(ann, germanList(6)), site.visitor()];
    const [round, [first, second]] = [await nextRound(ben, path), await pairsOn(ann, deck)];
    await ann.create(`${deck}/pairs/${first}`, { back: "das Wort" });
    await ann.create(`${deck}/pairs/${second}/deletion`);
    await finish(round);
    deepEqual(await countsAt(ben, path), [0, 5, 0, 0]);
    await site.clock.advance(3 * DAY);
    const review = await nextRound(ben, path);
    deepEqual(review.fronts.toSorted(), ["word0", "word2", "word3", "word4", "word5"]);
    await ann.create(`${deck}/deletion`);
    await finish(review);
    match((await ben.post(path)).alert, /deck/);
    equal((await ben.get("/learn")).one("#learning"), null);
  },
);

siteTest("twins are refused, and pairs that share a text never meet", async (ann) => {
  for (const path of [(await toLearn(ann, "dog\ncat\ncow")).path, "/learn/animals"]) {
    const answer = await ann.post(path);
    deepEqual([answer.status, /nothing to learn/.test(answer.alert)], [422, true]);
    equal((await ann.get(path.replace("learn", "decks"))).one("main a[href^=/learn]"), null);
  }
  const { path } = await toLearn(ann, "Hund,der\nTisch,der\nKatze,die\nMaus,die\nHaus,das");
  deepEqual(await doDay(ann, path), [["Hund", "Katze", "Haus"], ["Tisch", "Maus", "Haus"]]);
});

siteTest(
  "after a month away the backlog comes first, with new pairs only on request",
  async (ann, site) => {
    const { path } = await toLearn(ann, germanList(30));
    await doDay(ann, path);
    await site.clock.advance(30 * DAY);
    match((await ann.get("/")).says(".home form"), /12 pairs to review/);
    deepEqual((await doDay(ann, path)).map(({ length }) => length), [6, 6]);
    deepEqual(await countsAt(ann, path), [18, 2, 10, 0]);
    equal(await ann.create(path, { more: "on", unseen: "on" }), path);
    equal((await ann.get(path)).all("#next [data-pair]").length, 6);
    await site.clock.advance(DAY);
    equal((await doDay(ann, path)).flat().length, 12);
  },
);

siteTest(
  "a library deck is learnt in each of its languages, and its day played as Memory",
  async (ann) => {
    const [german, both] = ["/learn/animals?words=de", "/learn/animals?words=en&front-words=es"];
    equal(
      (await ann.get("/decks/animals?words=de")).one("main a[href^=/learn]").attrs.href,
      german,
    );
    await doDay(ann, german);
    deepEqual([(await countsAt(ann, german))[1], (await countsAt(ann, both))[1]], [12, 0]);
    const { options } = await ann.deal({}, "/learn/animals/games?words=de");
    deepEqual([options.faces, options.pairs], ["down", 12]);
    await ann.create("/learn/animals/deletion", { words: "de" });
    equal((await countsAt(ann, german))[1], 0);
  },
);

storeTest(
  "progress goes to another device, and goes with its player's deletion",
  async (ann, site) => {
    const [{ path }, phone] = [await toLearn(site.visitor(), germanList(4)), site.visitor()];
    const round = await nextRound(ann, path);
    equal((await phone.get(round.path)).status, 403);
    await finish(round);
    await phone.create(await ann.create("/me/links"));
    deepEqual(await countsAt(phone, path), [0, 4, 0, 0]);
    await phone.create("/me/deletion");
    for (const kind of ["learning", "learning-index", "games"]) {
      deepEqual(
        await site.backend.list([kind], { limit: 1 }),
        [],
      );
    }
  },
);

storeTest(
  "a class is given a deck, and each member's progress is their own",
  async (teacher, site) => {
    const [own, { path }, tablet] = [
      await makeClass(teacher, "Mia\nLeo"),
      await toLearn(teacher, germanList(6)),
      site.visitor(),
    ];
    equal((await tablet.post(`${path}/classes`, { class: own.id })).status, 403);
    await teacher.create(`${path}/classes`, { class: own.id });
    await signIn(tablet, own.members.Mia);
    match((await tablet.get(own.path)).says("#learning"), /Week 3/);
    for (const days of [3, 14, 0]) {
      await doDay(tablet, path);
      await site.clock.advance(days * DAY);
    }
    const [, , known] = await countsAt(tablet, path);
    ok(known > 0);
    deepEqual((await teacher.get(own.path)).all(".term td").map(({ text }) => text), [
      `${known}6 of 6 met`,
      "Not begun",
    ]);
    deepEqual(await countsAt(await signIn(tablet, own.members.Leo), path), [6, 0, 0, 0]);
    await teacher.create(`${own.members.Mia.path}/deletion`);
    deepEqual(await site.backend.list(["learning"], { limit: 1 }), []);
  },
);

siteTest(
  "a first press with no offset does not cost a learner west of UTC a day",
  async (ann, site) => {
    const { path } = await toLearn(ann, germanList(30));
    await site.clock.advance(DAY - site.clock.now() % DAY + 2 * HOUR);
    await ann.create(path, { unseen: "on" });
    for (const _ of [1, 2]) {
      equal((await doDay(ann, path, { offset: 480 })).flat().length, 12);
      await site.clock.advance(DAY);
    }
  },
);

siteTest(
  "the home page follows a deck that gains pairs, or loses them, and keeps it",
  async (ann, site) => {
    const { deck, path } = await toLearn(ann, germanList(2));
    await doDay(ann, path);
    await site.clock.advance(DAY);
    const offered = async () => (await ann.get("/")).text.includes("Week 3");
    equal(await offered(), false);
    await ann.create(`${deck}/pairs`, { front: "dog", back: "Hund" });
    equal(await offered(), true);
    await site.clock.advance(500 * DAY);
    for (const pair of (await pairsOn(ann, deck)).slice(1)) {
      await ann.create(
        `${deck}/pairs/${pair}/deletion`,
      );
    }
    equal(await offered(), false);
  },
);
