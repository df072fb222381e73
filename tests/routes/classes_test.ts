import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import {
  allStored,
  cardsOf,
  doTry,
  germanList,
  makeClass,
  resultsOf,
  setWords,
  signIn,
} from "@/tests/support/classroom.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const LIST = "Mia\t007\nLeo\t008\nAda\t009";

const setFor = (teacher, { id }, fields) =>
  setWords(teacher, germanList(8), { class: id, marked: "on", ...fields });
const gridOf = async (teacher, { path }) =>
  (await teacher.get(path)).all(".term tbody tr").map((row) =>
    row.children.map(({ text }) => text)
  );

storeTest("the grid, the report and the CSV say what each member did", async (teacher, site) => {
  const own = await makeClass(teacher, LIST);
  const [one, two] = [await setFor(teacher, own), await setFor(teacher, own, { title: "=Week 4" })];
  const [mia, leo] = await Array.fromAsync(
    ["Mia", "Leo"],
    (name) => signIn(site.visitor(), own.members[name]),
  );
  await doTry(mia, one, 2);
  await doTry(mia, one, 0, "retakes");
  await doTry(mia, two, 4);
  await (await leo.deal({}, `${one}/pupils`)).match(0);
  deepEqual(await gridOf(teacher, own), [
    ["Mia", "50", "75 (100)"],
    ["Leo", "Not begun", "1/8"],
    ["Ada", "Not begun", "Not begun"],
  ]);
  deepEqual((await resultsOf(teacher, one)).pupils.map(({ state }) => state), [
    "finished",
    "playing",
    "absent",
  ]);
  deepEqual((await teacher.get(`${own.path}/marks.csv`)).text.slice(1).split("\r\n").slice(0, 3), [
    `"Name","School id","Week 3: Mark","Week 3: Best","'=Week 4: Mark","'=Week 4: Best"`,
    `"Mia","007",75,100,50,50`,
    `"Leo","008","","","",""`,
  ]);
  match((await teacher.get(own.members.Mia.path)).says("#missed li"), /word0Wort0In 2 assignments/);
  match((await mia.get(own.path)).says("#done"), /Week 4.*50%.*Week 3.*75%, best 100%/);
  match((await teacher.get("/classes")).says("#as-teacher li"), /7b · Homework · Open/);
});

siteTest(
  "a scanned card signs in only on a press, and a wrong one is named",
  async (teacher, site) => {
    const [own, phone] = [await makeClass(teacher, LIST), site.visitor()];
    match((await phone.get(`/join?code=${own.members.Mia.code}`)).says("h1"), /Hello, Mia/);
    equal((await phone.get(own.path)).status, 403);
    const typed = own.members.Mia.code.toLowerCase().replace(/.{4}/g, "$& ");
    equal(await phone.create("/join", { code: typed }), own.path);
    const wrong = await phone.post("/join", { code: "XXXXXXXXXXXX" });
    deepEqual([wrong.status, wrong.one("[name=code]").attrs.value], [422, "XXXXXXXXXXXX"]);
    for (let guess = 0; guess < 300; guess++) await phone.post("/join", { code: "XXXXXXXXXXXX" });
    equal((await phone.post("/join", { code: typed })).status, 429);
  },
);

storeTest("on a shared tablet a card leads only to its own work", async (teacher, site) => {
  const [own, tablet] = [await makeClass(teacher, LIST), site.visitor()];
  const set = await setFor(teacher, own);
  const [played] = await doTry(await signIn(tablet, own.members.Mia), set, 2);
  const practice = await tablet.create(`${set}/practice`);
  const pupil = own.members.Mia.path.split("/").pop();
  for (
    const next of [
      () => signIn(tablet, own.members.Leo),
      () => tablet.create(`${own.path}/sign-out`),
    ]
  ) {
    await next();
    for (const path of ["/", "/me", "/classes", "/me/data.json", own.path, set]) {
      doesNotMatch((await tablet.get(path)).text, /Mia|75%/, path);
    }
    for (
      const path of [
        played.path,
        practice,
        `${own.path}/cards`,
        `${own.path}/marks.csv`,
        own.members.Mia.path,
      ]
    ) {
      equal((await tablet.get(path)).status, 403, path);
    }
    for (const action of ["retakes", "practice"]) {
      equal((await tablet.post(`${set}/${action}`, { pupil })).status, 403);
    }
    await tablet.create("/me/deletion");
  }
  equal((await resultsOf(teacher, set)).pupils[0].mark, 75);
});

siteTest(
  "an assignment for a class admits only its members, on any device",
  async (teacher, site) => {
    const [own, other] = [await makeClass(teacher, LIST), await makeClass(teacher, "Zoe", "7c")];
    const set = await setFor(teacher, own);
    const atSchool = await (await signIn(site.visitor(), own.members.Mia)).deal(
      {},
      `${set}/pupils`,
    );
    const code = own.members.Mia.path.split("/").pop();
    for (const stranger of [site.visitor(), await signIn(site.visitor(), other.members.Zoe)]) {
      for (const fields of [{ name: "Mia" }, { code }]) {
        const answer = await stranger.post(`${set}/pupils`, fields);
        deepEqual([answer.status, answer.says("h1")], [403, "Your card, please"]);
      }
    }
    equal(
      await (await signIn(site.visitor(), own.members.Mia)).create(`${set}/pupils`),
      atSchool.path,
    );
    equal((await site.visitor().post("/assignments", { deck: "food", class: own.id })).status, 403);
  },
);

siteTest("a member at the teacher's own device is only a member", async (teacher) => {
  const own = await makeClass(teacher, LIST);
  const set = await setFor(teacher, own);
  await signIn(teacher, own.members.Mia);
  for (const path of [own.path, set]) doesNotMatch((await teacher.get(path)).text, /Leo/);
  await teacher.create(`${own.path}/sign-out`);
  match((await teacher.get(own.path)).text, /Leo/);
});

storeTest(
  "a replaced card signs its member out everywhere, and the marks stay",
  async (teacher, site) => {
    const own = await makeClass(teacher, LIST);
    const [set, finder] = [
      await setFor(teacher, own),
      await signIn(site.visitor(), own.members.Mia),
    ];
    await doTry(finder, set);
    await teacher.create(`${own.members.Mia.path}/cards`);
    equal((await finder.get(own.path)).status, 403);
    match((await finder.post("/join", { code: own.members.Mia.code })).alert, /replaced/);
    const mia = await signIn(site.visitor(), (await cardsOf(teacher, own.path)).Mia);
    match((await mia.get(own.path)).says("#done"), /100%/);
  },
);

siteTest(
  "a list pasted again adds only the late pupil, and namesakes are told apart",
  async (teacher) => {
    const own = await makeClass(teacher, "Mia\nMia\nLeo\t1");
    await teacher.create(`${own.path}/members`, {
      members: "Mia\t5\nmia\nLeonard\t1\nLeo\t2\nAda",
    });
    const after = await cardsOf(teacher, own.path);
    deepEqual(Object.keys(after), ["Mia", "Mia (2)", "Leo", "Leo (2)", "Ada"]);
    deepEqual(after.Mia, own.members.Mia);
    match((await teacher.get(`${own.path}/marks.csv`)).text, /"Mia","5"/);
  },
);

siteTest("a list that is in doubt, empty or too long is refused and kept", async (teacher) => {
  const many = Array.from({ length: 201 }, (_, n) => `Pupil ${n}`).join("\n");
  const refused = [["Smith, Anna\nKaya, Can", 422, /Smith.*Anna/], [" \n", 422, /no names/], [
    many,
    413,
    /200 pupils/,
  ], [`Mia\n${"x".repeat(41)}`, 413, /Line 2/]];
  for (const [members, status, cause] of refused) {
    const page = await teacher.post("/classes", { title: "7b", members });
    deepEqual([page.status, page.one("textarea").text.trim()], [status, members.trim()]);
    match(page.alert, cause);
  }
  const path = await teacher.create("/classes", { members: refused[0][0], columns: "last-first" });
  deepEqual(Object.keys(await cardsOf(teacher, path)), ["Anna Smith", "Can Kaya"]);
});

storeTest("200 members with long names make one class, and no more fit", async (teacher) => {
  const members = Array.from({ length: 200 }, (_, n) => `${"山".repeat(30)}\t${n}`).join("\n");
  const own = await makeClass(teacher, members);
  equal(Object.keys(own.members).length, 200);
  equal((await teacher.post(`${own.path}/members`, { members: "Mia" })).status, 413);
  await teacher.create(`${own.path}/deletion`);
});

storeTest(
  "renaming, removing and deleting leave nothing of a name behind",
  async (teacher, site) => {
    const own = await makeClass(teacher, "Mia\nLeo\n<b>Ada</b>");
    ok(!(await teacher.get(own.path)).text.includes("<b>Ada"));
    const set = await setFor(teacher, own, { pairs: 4 });
    const devices = await Array.fromAsync(
      Object.values(own.members),
      (card) => signIn(site.visitor(), card),
    );
    for (const device of devices) {
      await doTry(device, set, 2);
    }
    const practice = await devices[1].create(`${set}/practice`);
    await teacher.create(own.members.Mia.path, { name: "Maria" });
    for (const _ of [1, 2]) await teacher.create(`${own.members.Leo.path}/deletion`);
    doesNotMatch(await allStored(site), new RegExp(`"Mia"|"Leo"|${practice.split("/")[2]}`));
    deepEqual((await gridOf(teacher, own)).map((row) => `${row}`), ["Maria,75", "<b>Ada</b>,75"]);
    const data = JSON.parse((await teacher.get("/me/data.json")).text);
    deepEqual([data.classes[0].members[0].name, data.assignments[0].pupils[0].mark], ["Maria", 75]);
    await teacher.create("/me/deletion");
    equal(await allStored(site), "");
  },
);

storeTest(
  "a class, its marks and its deck are kept for 18 months after its last use",
  async (teacher, site) => {
    const own = await makeClass(teacher, LIST);
    const deck = await teacher.create("/decks", upload([await picture(1), await picture(2)]));
    const set = await teacher.create("/assignments", {
      deck: deck.split("/")[2],
      class: own.id,
      marked: "on",
    });
    const mia = await signIn(site.visitor(), own.members.Mia);
    await doTry(mia, set);
    await teacher.create(deck, { title: "Edited since" });
    for (const days of [13, 547, 547]) {
      await site.clock.advance(days * DAY);
      match((await mia.get(own.path)).says("#done"), /100%/);
    }
    await site.clock.advance(547 * DAY);
    for (const path of [`${deck}/pictures/1`, `${set}/pictures/1`, `${set}/results.json`]) {
      equal((await teacher.get(path)).status, 200, path);
    }
    match((await teacher.get("/me")).text, /Edited since/);
    await site.clock.advance(600 * DAY);
    equal((await teacher.get(own.path)).status, 404);
  },
);

siteTest(
  "an assignment is set again for another class, and its hardest for the same",
  async (teacher, site) => {
    const [own, other] = [await makeClass(teacher, LIST), await makeClass(teacher, "Zoe", "7c")];
    const [set, mia] = [await setFor(teacher, own), await signIn(site.visitor(), own.members.Mia)];
    await doTry(mia, set, 2);
    const copy = await teacher.create(`${set}/copies`, { class: other.id, due: "2031-01-01" });
    await doTry(await signIn(site.visitor(), other.members.Zoe), copy);
    deepEqual(await gridOf(teacher, other), [["Zoe", "100"]]);
    await teacher.create(`${set}/repeats`);
    match((await mia.get(own.path)).says("#to-do"), /Week 3: the hardest/);
  },
);
