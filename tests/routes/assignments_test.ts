import { deepEqual, equal, match, notDeepEqual, notEqual, ok } from "node:assert/strict";
import {
  allStored,
  germanList,
  joinAs,
  playOn,
  resultsOf,
  setWords,
} from "@/tests/support/classroom.ts";
import { parts } from "@/tests/support/decks.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { noise } from "@/tests/support/heavy.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const fronts = async (site, { id }) => (await site.stored(id)).pairs.map(([{ text }]) => text);
const codeOf = async (teacher, set) => (await teacher.get(set)).says("[data-code]");

storeTest(
  "rounds take each pupil through every pair once, in a shuffle of their own",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(13));
    const [mia, leo] = await Promise.all(
      ["Mia", "Leo"].map((name) => joinAs(site.visitor(), set, name)),
    );
    deepEqual(await fronts(site, mia), await fronts(site, leo));
    notDeepEqual(mia.pairs, leo.pairs);
    match((await mia.page()).says(".meter"), /Mia ?Round 1 of 3/);
    const met = await Promise.all((await playOn(mia, set)).map((game) => fronts(site, game)));
    deepEqual([met.map(({ length }) => length), new Set(met.flat()).size], [[6, 5, 2], 13]);
    const { title, pupils } = await resultsOf(teacher, set);
    const told = pupils.map(({ name, state, found, of, turns }) => [name, state, found, of, turns])
      .sort();
    deepEqual([title, told], ["Week 3", [["Leo", "joined", 0, 13, 0], [
      "Mia",
      "finished",
      13,
      13,
      13,
    ]]]);
    match((await mia.visitor.get(set)).says(".own-work"), /Well done, Mia/);
  },
);

siteTest("an assignment is a copy, of as many pairs as were asked for", async (teacher, site) => {
  const deck = await teacher.create("/decks", { text: germanList(150) });
  const setWith = (fields) =>
    teacher.create("/assignments", { deck: deck.split("/")[2], ...fields });
  const [all, some] = [await setWith(), await setWith({ count: 4, pairs: 2, title: "Quiz" })];
  await teacher.create(`${deck}/deletion`);
  equal((await resultsOf(teacher, all)).pairs.length, 100);
  equal((await playOn(await joinAs(site.visitor(), some, "Mia"), some)).length, 2);
  deepEqual((await teacher.get("/classes")).all("#as-teacher a").map(({ text }) => text).sort(), [
    "My deck",
    "Quiz",
  ]);
});

siteTest(
  "one press on a library deck's page sets it, and a second sets no other",
  async (teacher, site) => {
    const inputs = (await teacher.get("/decks/food?words=de")).all("[action=/assignments] input");
    const fields = {
      ...Object.fromEntries(inputs.map(({ attrs }) => [attrs.name, attrs.value])),
      live: "off",
    };
    const set = await teacher.create("/assignments", fields);
    equal(await teacher.create("/assignments", fields), set);
    ok(
      (await resultsOf(teacher, set)).pairs.some(({ front, back }) =>
        /pizza/i.test(front) && back === "Pizza"
      ),
    );
    equal(
      (await (await joinAs(site.visitor(), set, "Mia")).page("/faces.css")).text.match(
        /data-picture/g,
      ).length,
      6,
    );
  },
);

siteTest(
  "face down only a slip is a mix-up, and face up every miss, against the first card",
  async (teacher, site) => {
    for (const [faces, expected] of [["down", 1], ["up", 2]]) {
      const set = await setWords(teacher, germanList(3), { faces });
      const mia = await joinAs(site.visitor(), set, "Mia");
      const [a, b, c] = mia.pairs;
      await mia.turn(a[0], b[0]);
      await mia.turn(a[1], c[0]);
      const { pupils, pairs: [hardest, next] } = await resultsOf(teacher, set);
      deepEqual(
        [pupils[0].state, pupils[0].mixups, pupils[0].turns],
        ["playing", expected, 2],
        faces,
      );
      deepEqual([hardest.front, hardest.mixups, hardest.pupils, next.mixups], [
        "word0",
        expected,
        1,
        0,
      ]);
      deepEqual(hardest.confusedWith.at(-1), { front: "word2", back: "Wort2", times: 1 });
    }
  },
);

siteTest("where a round has a text twice, either card matches", async (teacher, site) => {
  const set = await setWords(teacher, "Hund,der\nTisch,der\nStuhl,der\nKatze,die", { faces: "up" });
  const mia = await joinAs(site.visitor(), set, "Mia");
  const cardsOf = async (face) =>
    (await mia.page()).all(`[data-state=open][data-face=${face}]`).map(({ attrs }) =>
      attrs["data-card"]
    );
  await mia.turn((await cardsOf("Hund"))[0], (await cardsOf("der"))[0]);
  await mia.turn((await cardsOf("der"))[1], (await cardsOf("Tisch"))[0]);
  await mia.turn((await cardsOf("Stuhl"))[0], (await cardsOf("die"))[0]);
  const [{ found, mixups }] = (await resultsOf(teacher, set)).pupils;
  deepEqual([found, mixups], [2, 1]);
});

storeTest("a result counts once, however often each request is sent", async (teacher, site) => {
  const set = await setWords(teacher, germanList(4), { pairs: 2 });
  const pupil = site.visitor();
  const press = (await pupil.get(set)).one("[name=press]").attrs.value;
  const twice = async (send) => {
    const [one, other] = await Promise.all([send(), send()]);
    equal(one.location, other.location);
    return one.location;
  };
  let board = await twice(() => pupil.post(`${set}/pupils`, { name: "Mia", press }));
  while (board !== set) {
    const game = await pupil.at(board);
    for (const [turn, pair] of game.pairs.entries()) {
      for (const card of pair) await twice(() => game.pick(card, { turn: turn + 1 }));
      await game.tick();
    }
    board = await twice(() => pupil.post(`${set}/rounds`));
  }
  deepEqual((await resultsOf(teacher, set)).pupils.map(({ found, turns }) => [found, turns]), [[
    4,
    4,
  ]]);
});

siteTest("giving a round up deals it again, and wipes no mix-up", async (teacher, site) => {
  const set = await setWords(teacher, germanList(3), { faces: "up" });
  const mia = await joinAs(site.visitor(), set, "Mia");
  await mia.miss();
  await mia.match(0);
  await mia.act("resignation");
  await playOn(await mia.visitor.deal({}, `${set}/rounds`), set);
  const [{ found, turns, mixups }] = (await resultsOf(teacher, set)).pupils;
  deepEqual([found, turns, mixups], [3, 5, 1]);
});

siteTest(
  "equal names are told apart, and pupils take turns at one tablet",
  async (teacher, site) => {
    const [set, tablet] = [await setWords(teacher, germanList(4), { pairs: 2 }), site.visitor()];
    await joinAs(site.visitor(), set, "Mia");
    const [mia, ben] = [await joinAs(tablet, set, " mia "), await joinAs(tablet, set, "Ben")];
    notEqual(mia.id, ben.id);
    equal((await joinAs(tablet, set, "MIA")).id, mia.id);
    await joinAs(tablet, set, "Ben");
    const pupil = (await mia.clear()).one("[name=pupil]").attrs.value;
    match(
      (await (await tablet.deal({ pupil }, `${set}/rounds`)).page()).says(".meter"),
      /mia \(2\) ?Round 2/,
    );
    const found = (await resultsOf(teacher, set)).pupils.map(({ name, found }) => [name, found]);
    deepEqual(found, [["Mia", 0], ["mia (2)", 2], ["Ben", 0]]);
    equal((await site.visitor().post(`${set}/rounds`, { pupil })).status, 403);
  },
);

siteTest(
  "a pupil carries on at home by their own code, on the same board",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(3));
    const school = await joinAs(site.visitor(), set, "Mia");
    await school.match(0);
    const [code, home] = [(await school.visitor.get(set)).says(".own-work .code"), site.visitor()];
    const page = await home.get((await home.get(`/join?code=${code.toLowerCase()}`)).location);
    const board = await home.deal({ code: page.one("[name=code]").attrs.value }, `${set}/pupils`);
    deepEqual([(await board.page()).cards("matched").length, (await school.page()).status], [
      2,
      404,
    ]);
    await board.clear(1);
    deepEqual((await resultsOf(teacher, set)).pupils.map(({ state, turns }) => [state, turns]), [[
      "finished",
      3,
    ]]);
    match((await site.visitor().post(`${set}/pupils`, { code: "XXXXXX" })).alert, /No pupil here/);
  },
);

siteTest(
  "a code leads in however it is typed, and a wrong one is named and kept",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2));
    const code = await codeOf(teacher, set);
    match(code, /^[^0O1IL2Z5S8B]{6}$/);
    const typed = encodeURIComponent(` ${code.slice(0, 3).toLowerCase()} – ${code.slice(3)}`);
    equal((await site.visitor().get(`/join?code=${typed}`)).location, set);
    const room = await teacher.deal({ online: "on" });
    equal(
      (await teacher.get(`/join?code=${room.id.slice(0, 10).toUpperCase()}`)).location,
      `/r/${room.id.slice(0, 10)}`,
    );
    const wrong = await site.visitor().get("/join?code=<b>/x");
    deepEqual([wrong.status, wrong.one("[name=code]").attrs.value], [404, "<b>/x"]);
    match(wrong.alert, /Nothing has the code “<b>\/x”/);
  },
);

siteTest("guessing meets a limit that a class which mistypes does not", async (teacher, site) => {
  const right = `/join?code=${await codeOf(teacher, await setWords(teacher, germanList(2)))}`;
  const status = async (path) => (await site.visitor().get(path)).status;
  for (let pupil = 0; pupil < 60; pupil++) {
    for (let slip = 0; slip < 4; slip++) equal(await status("/join?code=AAAAAA"), 404);
    for (const _ of [1, 2]) equal(await status(right), 303);
  }
  for (let guess = 0; guess < 60; guess++) {
    equal((await site.visitor().post("/me/sign-in", { key: "x" })).status, 422);
  }
  deepEqual([await status("/join?code=AAAAAA"), await status(right)], [429, 429]);
  site.clock.advance(60_000);
  equal(await status(right), 303);
});

siteTest("bad input is named, and the form is kept", async (teacher, site) => {
  const refused = [
    [{ due: "2030-03-13" }, /in the past/],
    [{ due: "2030-02-30" }, /“2030-02-30” is no date/],
    [{ count: 101 }, /from 2 to 100/],
    [{ faces: "sideways" }, /down, stay,? or up/],
  ];
  for (const [fields, cause] of refused) {
    const answer = await teacher.post("/assignments", { deck: "food", title: "Mine", ...fields });
    deepEqual([answer.status, answer.one("[name=title]").attrs.value], [422, "Mine"]);
    match(answer.alert, cause);
  }
  match((await teacher.post("/assignments", {})).alert, /Choose a deck/);
  const nameless = await site.visitor().post(`${await setWords(teacher, germanList(2))}/pupils`, {
    name: " ",
    animal: "fox",
  });
  deepEqual([nameless.status, nameless.one("[checked]").attrs.value], [422, "fox"]);
  match(nameless.alert, /Type a name/);
});

siteTest(
  "a day is due at its end where the teacher is, and later work is marked late",
  async (teacher, site) => {
    const dueOf = async (fields) =>
      (await teacher.get(await setWords(teacher, germanList(2), fields))).one("time").attrs
        .datetime;
    equal(await dueOf({ due: "2030-03-14", offset: -60 }), "2030-03-14T22:59:59.999Z");
    equal(await dueOf({ due: "2030-03-15T16:00+02:00", offset: -60 }), "2030-03-15T14:00:00.000Z");
    const set = await setWords(teacher, germanList(2), { due: "2030-03-14" });
    await playOn(await joinAs(site.visitor(), set, "Mia"), set);
    site.clock.advance(DAY);
    await playOn(await joinAs(site.visitor(), set, "Leo"), set);
    deepEqual((await resultsOf(teacher, set)).pupils.map(({ late }) => late), [false, true]);
    match((await teacher.get(set)).says(".by-pupil"), /LeoFinished, late/);
  },
);

storeTest(
  "200 pupils join at once, and the next is told that it is full",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2));
    const answers = await Promise.all(
      Array.from({ length: 201 }, () => site.visitor().post(`${set}/pupils`, { name: "Mia" })),
    );
    const [full, ...more] = answers.filter(({ status }) => status !== 303);
    deepEqual([full.status, more.length, /holds 200 pupils/.test(full.alert)], [403, 0, true]);
    equal(new Set((await resultsOf(teacher, set)).pupils.map(({ name }) => name)).size, 200);
  },
);

siteTest("after closing nobody joins or plays, and the results stay", async (teacher, site) => {
  const set = await setWords(teacher, germanList(3));
  const mia = await joinAs(site.visitor(), set, "Mia");
  await mia.match(0);
  await teacher.create(`${set}/close`);
  await teacher.create(`${set}/start`);
  match((await mia.show(...mia.pairs[1])).line, /closed/);
  for (
    const answer of [
      await site.visitor().post(`${set}/pupils`, { name: "Leo" }),
      await mia.visitor.post(`${set}/rounds`),
    ]
  ) {
    deepEqual([answer.status, answer.alert], [403, "This assignment is closed."]);
  }
  deepEqual((await resultsOf(teacher, set)).pupils.map(({ state, found }) => [state, found]), [[
    "playing",
    1,
  ]]);
});

siteTest("the teacher renames and removes a pupil", async (teacher, site) => {
  const set = await setWords(teacher, germanList(2));
  const rude = await joinAs(site.visitor(), set, "Poo");
  const pupil = (await teacher.get(set)).one(".by-pupil form").attrs.action;
  equal((await rude.visitor.post(pupil, { name: "Worse" })).status, 403);
  await teacher.create(pupil, { name: "Paul" });
  match((await rude.page()).says(".meter"), /Paul/);
  for (const _ of [1, 2]) await teacher.create(`${pupil}/deletion`);
  deepEqual([(await resultsOf(teacher, set)).pupils, (await rude.page()).status], [[], 404]);
});

siteTest(
  "a pupil practises their own mix-ups, and the teacher sets the hardest again",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(5), { faces: "up" });
    match((await teacher.post(`${set}/repeats`)).alert, /nothing to repeat/);
    const [mia, leo] = [
      await joinAs(site.visitor(), set, "Mia"),
      await joinAs(site.visitor(), set, "Leo"),
    ];
    for (const [board, pair] of [[mia, 0], [leo, 2], [leo, 3], [leo, 3]]) await board.miss(pair);
    await playOn(mia, set);
    const action = (await mia.visitor.get(set)).one("[action$=practice]").attrs.action;
    deepEqual((await fronts(site, await mia.visitor.deal({}, action))).sort(), ["word0", "word1"]);
    const again = await resultsOf(teacher, await teacher.create(`${set}/repeats`));
    deepEqual([again.title, again.pairs.map(({ front }) => front)], ["Week 3: the hardest", [
      "word3",
      "word0",
      "word2",
    ]]);
  },
);

siteTest("only the maker sees results, and a pupil their own", async (teacher, site) => {
  const set = await setWords(teacher, germanList(2));
  const [mia, leo] = [
    await joinAs(site.visitor(), set, "Mia"),
    await joinAs(site.visitor(), set, "Leo"),
  ];
  for (const part of ["results.json", "results.csv", "pairs.csv", "events", "race"]) {
    equal((await leo.visitor.get(`${set}/${part}`)).status, 403, part);
  }
  for (const action of ["start", "close", "deletion", "repeats"]) {
    equal((await leo.visitor.post(`${set}/${action}`)).status, 403, action);
  }
  equal((await leo.visitor.get(mia.path)).status, 403);
  for (const path of [set, "/", "/me", "/classes", "/me/data.json"]) {
    ok(!/Mia|Wort/.test((await leo.visitor.get(path)).text), path);
  }
  equal(
    JSON.parse((await leo.visitor.get("/me/data.json")).text).homework[0].pupils[0].name,
    "Leo",
  );
  equal(JSON.parse((await teacher.get("/me/data.json")).text).assignments[0].pupils.length, 2);
});

siteTest("a name stays text in the report and in a spreadsheet", async (teacher, site) => {
  const set = await setWords(teacher, "=1+1\tsum\nŁódź\t007");
  await playOn(await joinAs(site.visitor(), set, '=HYPERLINK("<b>")'), set);
  ok(!(await teacher.get(set)).text.includes('"<b>"'));
  const csv = async (name, language) =>
    new TextDecoder("utf-8", { ignoreBOM: true })
      .decode(
        await (await teacher.open(`${set}/${name}.csv`, {
          headers: { "accept-language": language },
        })).bytes(),
      );
  match(
    await csv("results", "en"),
    /^\ufeff"Name",.*\r\n"'=HYPERLINK\(""<b>""\)","Finished",2,2,2,1,0\r\n$/,
  );
  match(await csv("pairs", "de"), /\r\n"'=1\+1";"sum";0;0;""\r\n"Łódź";"'007";0;0;""\r\n$/);
});

for (
  const [what, path] of [["an assignment", (set) => `${set}/deletion`], [
    "its maker's data",
    () => "/me/deletion",
  ]]
) {
  storeTest(`deleting ${what} deletes the pupils' names and results`, async (teacher, site) => {
    const set = await setWords(teacher, germanList(4), { pairs: 2 });
    const [first] = await playOn(await joinAs(site.visitor(), set, "Mia"), set);
    await first.visitor.create(`${first.path}/rematch`);
    await joinAs(site.visitor(), set, "Leo");
    match(await allStored(site), /Mia/);
    for (const _ of [1, 2]) await teacher.create(path(set));
    deepEqual([await allStored(site), (await teacher.get(set)).status], ["", 404]);
  });
}

siteTest("a pupil who deletes their data leaves the report", async (teacher, site) => {
  const set = await setWords(teacher, germanList(2));
  const [mia] = await playOn(await joinAs(site.visitor(), set, "Mia"), set);
  await mia.visitor.create("/me/deletion");
  ok(!(await allStored(site)).includes("Mia"));
});

siteTest(
  "an assignment of another person's pictures outlives their deletion",
  async (teacher, site) => {
    const maker = site.visitor();
    const deck =
      (await maker.create("/decks", upload([await picture(1), await picture(2)]))).split("/")[2];
    const set = await teacher.create("/assignments", { deck });
    await maker.create("/me/deletion");
    const mia = await joinAs(site.visitor(), set, "Mia");
    equal((await mia.page("/faces.css")).text.match(/image\/webp/g).length, 2);
    await teacher.create(`${set}/deletion`);
    equal(await allStored(site), "");
  },
);

siteTest("the report shows uploaded pictures, to its maker alone", async (teacher, site) => {
  const deck = await teacher.create("/decks", upload([await picture(1), await picture(2)]));
  const set = await teacher.create("/assignments", { deck: deck.split("/")[2], faces: "up" });
  await teacher.create(`${deck}/deletion`);
  const mia = await joinAs(site.visitor(), set, "Mia");
  await mia.miss(0);
  const [hard, other] = (await teacher.get(set)).all("ol.by-pair img").map(({ attrs }) =>
    attrs.src
  );
  notEqual(hard, other);
  const asked = [
    teacher.get(hard),
    teacher.get(other),
    mia.visitor.get(hard),
    teacher.get(`${set}/pictures/9`),
  ];
  deepEqual((await Promise.all(asked)).map(({ status }) => status), [200, 200, 403, 404]);
});

siteTest("a shared tablet shows one pupil's result and code at a time", async (teacher, site) => {
  const [set, tablet] = [await setWords(teacher, germanList(2)), site.visitor()];
  await playOn(await joinAs(tablet, set, "Mia"), set);
  await joinAs(tablet, set, "Leo");
  const shown = async () => (await tablet.get(set)).all(".own-work h2").map(({ text }) => text);
  deepEqual(await shown(), ["Leo"]);
  const pupil = (await tablet.get(set)).one(".others [name=pupil]").attrs.value;
  await teacher.create(`${set}/close`);
  await tablet.create(set, { pupil });
  deepEqual(await shown(), ["Well done, Mia!"]);
});

storeTest(
  "a device keeps nothing of a pupil who is removed or goes on elsewhere",
  async (teacher, site) => {
    const [set, tablet] = [await setWords(teacher, germanList(2)), site.visitor()];
    const mia = await joinAs(tablet, set, "Mia");
    await joinAs(tablet, set, "Leo");
    const code = (await tablet.get(set)).says(".own-work .code");
    await site.visitor().create(`${set}/pupils`, { code });
    equal(await tablet.create(`${set}/rounds`), mia.path);
    await teacher.create(
      `${(await teacher.get(set)).all(".by-pupil .chooser")[1].attrs.action}/deletion`,
    );
    equal((await tablet.get("/classes")).one("#as-pupil"), null);
    await teacher.create(`${set}/deletion`);
    equal(await allStored(site), "");
  },
);

siteTest("closing after the date makes nobody late, nor begun", async (teacher, site) => {
  const set = await setWords(teacher, germanList(3), { due: "2030-03-14" });
  await (await joinAs(site.visitor(), set, "Mia")).pick(0);
  await joinAs(site.visitor(), set, "Leo");
  const ida = await joinAs(site.visitor(), set, "Ida");
  await ida.show(ida.pairs[0][0], ida.pairs[1][0]);
  site.clock.advance(DAY);
  await teacher.create(`${set}/close`);
  const { pupils } = await resultsOf(teacher, set);
  deepEqual(pupils.map(({ state, late, turns }) => [state, late, turns]), [["playing", false, 0], [
    "joined",
    false,
    0,
  ], ["playing", false, 1]]);
});

siteTest("practice on copied pictures ends with their assignment", async (teacher, site) => {
  const deck = await site.visitor().create("/decks", upload([await picture(1), await picture(2)]));
  const set = await teacher.create("/assignments", { deck: deck.split("/")[2], faces: "up" });
  const mia = await joinAs(site.visitor(), set, "Mia");
  await mia.miss(0);
  const practice = await mia.visitor.deal({}, `${set}/practice`);
  await teacher.create(`${set}/deletion`);
  equal((await practice.page()).phase, "over");
  deepEqual(await site.backend.list(["dealt"], { limit: 1 }), []);
});

siteTest("the sounds that an assignment copies count against a quota", async (teacher, site) => {
  const maker = site.visitor({ "x-forwarded-for": "192.0.2.1" });
  const path = await maker.create("/decks", { text: germanList(2) });
  await maker.create(
    `${path}/pairs`,
    parts({ "front-sound": new File([noise(330_000)], "a.wav") }),
  );
  const set = (visitor) => visitor.post("/assignments", { deck: path.split("/")[2] });
  const statuses = [];
  for (const who of [teacher, teacher, teacher, maker, maker]) {
    statuses.push((await set(who)).status);
  }
  deepEqual(statuses, [303, 303, 429, 303, 303]);
}, { site: { proxies: 1, quotas: { address: 1 } } });

siteTest("a pupil whose assignment was deleted is sent to the teacher", async (teacher, site) => {
  const set = await setWords(teacher, germanList(4));
  const board = await joinAs(site.visitor(), set, "Mia");
  await teacher.create(`${set}/deletion`);
  const page = await board.page();
  for (const answer of [page, await board.visitor.swap(`${board.path}/flips`, { card: 0 })]) {
    equal(answer.status, 404);
    match(answer.alert, /If it was for a class, ask your teacher/);
  }
  equal(page.says('main [href="/join"]'), "Join with a code");
});
