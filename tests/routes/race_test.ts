import { deepEqual, equal, match, ok } from "node:assert/strict";
import { germanList, joinAs, playOn, setWords } from "@/tests/support/classroom.ts";
import { settled } from "@/tests/support/fakes.ts";
import { follow } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const LIVE = { live: "on", faces: "up" };
const names = (view) => view.all("li bdi").map(({ text }) => text);

storeTest(
  "a live class waits for its teacher, and a late comer joins at once",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(3), LIVE);
    const mia = await joinAs(site.visitor(), set, "Mia");
    await using board = await follow(mia);
    deepEqual([(await board.next()).phase, (await mia.page()).one("[data-face]")], [
      "waiting",
      null,
    ]);
    for (const answer of [await mia.pick(0), await mia.act("start")]) {
      equal(
        answer.phase,
        "waiting",
      );
    }
    for (const _ of [1, 2]) await teacher.create(`${set}/start`);
    equal((await board.next()).phase, "first");
    equal((await (await joinAs(site.visitor(), set, "Leo")).page()).phase, "first");
  },
);

siteTest("a start that broke off is offered again, and finished", async (teacher, site) => {
  const set = await setWords(teacher, germanList(3), LIVE);
  const mia = await joinAs(site.visitor(), set, "Mia");
  const commit = site.backend.commit.bind(site.backend);
  site.backend.commit = (checks, writes) =>
    writes[0].key[0] === "games" ? Promise.reject(new Error("down")) : commit(checks, writes);
  equal((await teacher.post(`${set}/start`)).status, 503);
  site.backend.commit = commit;
  await teacher.create((await teacher.get(set)).one("#start").attrs.action);
  deepEqual([(await mia.page()).phase, (await teacher.get(set)).one("#start")], ["first", null]);
});

storeTest(
  "the projector shows who has come, then the leaders, and no card",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(3), LIVE);
    const boards = [];
    for (const name of ["<i>Mia", "Leo", "Ida", "Tom"]) {
      boards.push(
        await joinAs(site.visitor(), set, name),
      );
    }
    await using projector = await follow({ visitor: teacher, path: set });
    deepEqual(names(await projector.next()), ["<i>Mia", "Leo", "Ida", "Tom"]);
    await teacher.create(`${set}/start`);
    for (const [board, pair] of [[2, 0], [1, 0], [1, 1], [0, 0]]) await boards[board].match(pair);
    let view;
    do view = await site.clock.through(projector.next()); while (
      !/found 4 of 12/.test(view.text) && (site.clock.advance(500), true)
    );
    deepEqual(names(view), ["Leo", "Ida"]);
    ok(!/word|Wort|Tom|Mia/.test(view.text));
  },
);

siteTest(
  "the projector is told at most twice a second, and always the last news",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2), LIVE);
    await using projector = await follow({ visitor: teacher, path: set });
    await projector.next();
    for (const name of ["Mia", "Leo", "Ida", "Tom"]) {
      await joinAs(site.visitor(), set, name).then(
        settled,
      );
    }
    deepEqual(names(await projector.next()), ["Mia"]);
    site.clock.advance(500);
    equal(names(await projector.next()).length, 4);
  },
);

siteTest(
  "a class that has finished is cheered, with nobody shown as last",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2), LIVE);
    await teacher.create(`${set}/start`);
    for (const name of ["Mia", "Leo", "Ida"]) {
      await playOn(
        await joinAs(site.visitor(), set, name),
        set,
      );
    }
    const view = await teacher.get(`${set}/race`);
    match(view.says("h2"), /Everyone has finished/);
    deepEqual(names(view), ["Mia"]);
    equal((await teacher.get(set)).one("details[open] #report, main > #report"), null);
  },
);

siteTest(
  "nothing that a teacher does in class puts the report on the projector",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2), LIVE);
    await joinAs(site.visitor(), set, "Poo");
    const pupil = (await teacher.get(set)).one(".by-pupil form").attrs.action;
    const after = async (...press) => teacher.get(await teacher.create(...press));
    for (
      const page of [
        await teacher.post(pupil, { name: "" }),
        await after(pupil, { name: "Paul" }),
        await after(`${pupil}/deletion`),
      ]
    ) {
      ok(page.one(".whole-screen #race") && page.one("details:not([open]) #report"));
    }
    ok((await after(`${set}/close`)).one('.whole-screen [href="#report"]'));
  },
);

siteTest(
  "homework never says that everyone has finished, as more may come",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2));
    await playOn(await joinAs(site.visitor(), set, "Mia"), set);
    match((await teacher.get(`${set}/race`)).says("h2"), /found 2 of 2/);
  },
);

siteTest("a teacher is told when no pupil could reach the address", async (teacher) => {
  const page = await teacher.get(await setWords(teacher, germanList(2), LIVE));
  match(page.says(".share"), /only on this computer/);
});

siteTest("a pupil who waits can take no help and no other name", async (teacher, site) => {
  const set = await setWords(teacher, germanList(3), { live: "on" });
  const mia = await joinAs(site.visitor(), set, "Mia");
  await mia.act("seats", { name: "Leo", help: "full" });
  deepEqual((await site.stored(mia.id)).seats.map(({ name, help }) => [name, help]), [
    ["Mia", undefined],
  ]);
});

siteTest(
  "a board that changes device as the class starts is started too",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(3), LIVE);
    const mia = await joinAs(site.visitor(), set, "Mia");
    const waiting = await site.stored(mia.id);
    await teacher.create(`${set}/start`);
    await site.rewrite(waiting);
    const moved = await site.visitor().deal({ code: waiting.round.pupil }, `${set}/pupils`);
    equal((await moved.page()).phase, "first");
  },
);
