import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import {
  allStored,
  germanList,
  joinAs,
  playOn,
  resultsOf,
  setWords,
} from "@/tests/support/classroom.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const MARKED = { marked: "on" };
const namesIn = async (teacher, set) =>
  (await resultsOf(teacher, set)).pupils.map(({ name }) => name);

/** Has Mia finish with two pairs missed, Ben begin, and Leo join, all at one tablet. */
async function sharedTablet(teacher, site) {
  const [set, tablet] = [await setWords(teacher, germanList(4), MARKED), site.visitor()];
  const mia = await joinAs(tablet, set, "Mia");
  await mia.miss(0);
  await playOn(mia, set);
  const ben = await joinAs(tablet, set, "Ben");
  await site.clock.advance(1000);
  await joinAs(tablet, set, "Leo");
  return { set, tablet, ben };
}

siteTest(
  "with no class, a name leads to unfinished work, and to no result or code",
  async (teacher, site) => {
    const { set, tablet, ben } = await sharedTablet(teacher, site);
    const [miaId, benId] = (await tablet.get(set)).all(".others [name=pupil]").map(({ attrs }) =>
      attrs.value
    );
    await tablet.create(set, { pupil: miaId });
    doesNotMatch((await tablet.get(set)).says(".own-work"), /50%|word0|Practise|Try again/);
    doesNotMatch((await tablet.get("/me/data.json")).text, /"mark"/);
    for (const action of ["retakes", "practice"]) {
      equal(
        (await tablet.post(`${set}/${action}`)).status,
        403,
      );
    }
    equal(await tablet.create(`${set}/rounds`, { pupil: benId }), ben.path);
    equal((await tablet.get(set)).one(".own-work .code"), null);
    await playOn(ben, set);
    match((await tablet.get(set)).says(".own-work"), /100%/);
    match((await tablet.get(set)).says(".others"), /Leo/);
    doesNotMatch((await tablet.get("/")).text, /Leo/);
  },
);

storeTest(
  "a pupil who deletes their data on a shared tablet erases nobody else",
  async (teacher, site) => {
    const { set, tablet } = await sharedTablet(teacher, site);
    await tablet.create("/me/deletion");
    deepEqual(await namesIn(teacher, set), ["Mia", "Ben"]);
    equal((await resultsOf(teacher, set)).pupils[0].mark, 50);
    const code = (await teacher.get(set)).says(".by-pupil .code");
    await playOn(await site.visitor().deal({ code }, `${set}/pupils`), set);
    equal((await resultsOf(teacher, set)).pupils[1].state, "finished");
  },
);

siteTest("a second pupil of one name at a tablet is asked for another", async (teacher, site) => {
  const { set, tablet } = await sharedTablet(teacher, site);
  const page = await tablet.post(`${set}/pupils`, { name: "Mia" });
  deepEqual([page.status, page.one("[name=name]").attrs.value], [422, "Mia"]);
  match(page.alert, /another name/);
});

siteTest("homework's page shows no pupil until its report is asked for", async (teacher, site) => {
  const { set } = await sharedTablet(teacher, site);
  const page = await teacher.get(set);
  doesNotMatch(page.says("#race"), /Mia/);
  ok(page.one("details:not([open]) #report"));
  match(page.says(".by-pupil details details:not([open])"), /Remove Ben.*will be deleted/);
});

siteTest(
  "an invisible name is refused, and makes no other name different",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2), { title: "\u3164" });
    for (const name of ["\u200b", "\u3164", "\u2800 \u200d", "\ufe0f"]) {
      equal((await site.visitor().post(`${set}/pupils`, { name })).status, 422);
    }
    for (const name of ["Ana", "Ana\u200b", "A\u200bna"]) await joinAs(site.visitor(), set, name);
    deepEqual(await namesIn(teacher, set), ["Ana", "Ana (2)", "A\u200bna (3)"]);
    equal((await resultsOf(teacher, set)).title, "Week 3");
  },
);

siteTest("the projector removes a name, locks the race and gives names", async (teacher, site) => {
  const set = await setWords(teacher, germanList(3), { live: "on" });
  const [rude, worse] = await Array.fromAsync(
    ["Poo", "Bum"],
    (name) => joinAs(site.visitor(), set, name),
  );
  await teacher.create(`${set}/removals`, { name: "Poo" });
  for (const answer of [await rude.page(), await rude.pick(0)]) {
    match(answer.alert, /teacher has removed/);
  }
  await teacher.create(`${set}/settings`, { locked: "on" });
  match((await rude.visitor.post(`${set}/pupils`, { name: "Poo" })).alert, /Nobody new/);
  equal((await joinAs(worse.visitor, set, "Bum")).id, worse.id);
  await teacher.create(`${set}/settings`, { locked: "off", nicknames: "on" });
  await rude.visitor.create(`${set}/pupils`, { name: "Poo", animal: "fox" });
  await teacher.create(`${set}/start`);
  await worse.match(0);
  await teacher.create(`${set}/removals`, { name: "Bum" });
  const [renamed, fox] = (await resultsOf(teacher, set)).pupils;
  deepEqual([renamed.name === "Bum", renamed.found, fox.name.startsWith("Fox")], [false, 1, true]);
});

siteTest(
  "a renamed or removed pupil leaves no name and no practice behind",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(4), { ...MARKED, pairs: 2 });
    const mia = await joinAs(site.visitor(), set, "Mia");
    await mia.miss(0);
    await playOn(mia, set);
    const practice = await mia.visitor.deal({}, `${set}/practice`);
    await practice.clear();
    const pupil = (await teacher.get(set)).one(".by-pupil form").attrs.action;
    await teacher.create(pupil, { name: "Maria" });
    doesNotMatch(await allStored(site), /"Mia"/);
    await teacher.create(`${pupil}/deletion`);
    doesNotMatch(await allStored(site), new RegExp(`Maria|${practice.id}`));
  },
);

storeTest(
  "an assignment's title and date are changed, and it is closed and reopened",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(3), {
      ...MARKED,
      due: "2031-01-01",
      offset: -60,
    });
    equal((await teacher.get(set)).one("[name=was-due]").attrs.value, "2031-01-01");
    const mia = await joinAs(site.visitor(), set, "Mia");
    await mia.miss(0);
    await teacher.create(`${set}/settings`, { title: "Week 4", closed: "on" });
    equal((await mia.visitor.post(`${set}/rounds`)).status, 403);
    const refused = await teacher.post(`${set}/settings`, {
      "was-title": "Week 4",
      title: "Five",
      due: "2001-01-01",
    });
    deepEqual([refused.status, refused.one("[name=title]").attrs.value], [422, "Five"]);
    await teacher.create(`${set}/settings`, { closed: "off", due: "" });
    await playOn(await mia.visitor.deal({}, `${set}/rounds`), set);
    const { title, pupils: [{ mark }] } = await resultsOf(teacher, set);
    deepEqual([title, mark, (await teacher.get(set)).one("#race time")], ["Week 4", 33, null]);
    equal((await mia.visitor.post(`${set}/settings`, { locked: "on" })).status, 403);
  },
);

siteTest(
  "a closed race is cheered once, and the hardest reach its pupils",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(3), { live: "on", faces: "up" });
    const mia = await joinAs(site.visitor(), set, "Mia");
    await teacher.create(`${set}/start`);
    await mia.miss(0);
    await mia.match(0);
    await teacher.create(`${set}/close`);
    ok((await teacher.get(set)).one(".confetti"));
    await site.clock.advance(60_000);
    equal((await teacher.get(set)).one(".confetti"), null);
    const again = await teacher.create(`${set}/repeats`);
    ok((await mia.visitor.get(set)).one(`a[href="${again}?name=Mia"]`));
  },
);

siteTest(
  "a deletion spares a classmate who used the tablet for another assignment",
  async (teacher, site) => {
    const [one, two] = [
      await setWords(teacher, germanList(2)),
      await setWords(teacher, germanList(3)),
    ];
    const tablet = site.visitor();
    await playOn(await joinAs(tablet, one, "Ana"), one);
    await playOn(await joinAs(tablet, two, "Ben"), two);
    await tablet.create("/me/deletion");
    deepEqual([await namesIn(teacher, one), await namesIn(teacher, two)], [["Ana"], []]);
  },
);

siteTest(
  "no form on a shared tablet holds a code, and a retake is not taken over",
  async (teacher, site) => {
    const [set, tablet] = [await setWords(teacher, germanList(2), MARKED), site.visitor()];
    await playOn(await joinAs(tablet, set, "Bruno"), set);
    await tablet.create(`${set}/retakes`);
    equal((await tablet.post(`${set}/pupils`, { name: "Bruno" })).status, 422);
    await joinAs(tablet, set, "Leo");
    const code = (await teacher.get(set)).says(".by-pupil .code").slice(-6);
    ok(!(await tablet.get(set)).text.includes(code));
  },
);

siteTest(
  "a round that was closed goes on where it stood, and stays open",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(4), MARKED);
    const mia = await joinAs(site.visitor(), set, "Mia");
    for (const pair of [0, 1]) await mia.match(pair);
    for (const closed of ["on", "off"]) await teacher.create(`${set}/settings`, { closed });
    const again = await mia.visitor.deal({}, `${set}/rounds`);
    equal((await again.page()).cards("matched").length, 4);
    await again.clear(2);
    const [{ mark, turns }] = (await resultsOf(teacher, set)).pupils;
    deepEqual([mark, turns], [100, 4]);
  },
);
