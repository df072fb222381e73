import { deepEqual, equal, ok } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { Client } from "@/tests/support/client.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { serveSite } from "@/tests/support/served.ts";
import { SCREENS } from "@/tests/support/tab.ts";

const RULES = { deck: "letters", count: 4, pairs: 2, pause: 0.2 };
const SCRIPTED = 25;
const folder = scratch();
const path = folder.path("games.sqlite");

Deno.test.afterAll(folder[Symbol.dispose]);

async function joinByCode(tab, code, name) {
  await tab.page.goto("/join");
  await tab.page.getByLabel("The code").fill(code.toLowerCase());
  await tab.press("Go");
  await tab.page.getByLabel("Your name").fill(name);
  await tab.page.getByLabel("Fox").check();
  await tab.press("Join in");
  return tab;
}

async function playRounds(tab) {
  for (const next of ["Next round", "See my result"]) {
    await tab.phase("first");
    await tab.clear(await tab.pairs());
    await tab.page.waitForTimeout(600);
    await tab.press(next);
  }
  await tab.sees("Well done");
}

stillTest(
  "a live lesson of 28 outlasts a locked tablet, a late comer and a restart",
  async (open, site) => {
    const teacher = await open({ viewport: SCREENS.desktop });
    await teacher.post("/assignments", { ...RULES, live: "on" });
    const set = new URL(teacher.page.url()).pathname;
    const code = await teacher.page.locator("[data-code]").textContent();
    const [mia, leo] = [
      await joinByCode(await open(), code, "Mia"),
      await joinByCode(await open(), code, "Leo"),
    ];
    const scripted = Array.from({ length: SCRIPTED }, () => new Client(site.origin));
    const boards = await Promise.all(
      scripted.map((pupil, at) => pupil.create(`${set}/pupils`, { name: `Pupil ${at}` })),
    );
    await Promise.all([teacher.sees("27 pupils have joined"), leo.phase("waiting")]);
    await leo.page.context().setOffline(true);
    await teacher.press("Start");
    await mia.phase("first");
    await site[Symbol.asyncDispose]();
    await using again = await serveSite({ port: site.port, path });
    const ida = await joinByCode(await open(), code, "Ida");
    await leo.page.context().setOffline(false);
    for (const tab of [mia, leo, ida]) await playRounds(Object.assign(tab, { site: again }));
    const turns = await Promise.all(
      scripted.map((pupil, at) => pupil.finishRounds(set, boards[at])),
    );
    await teacher.sees("Everyone has finished");
    const { pupils } = await (await teacher.page.request.get(`${set}/results.json`)).json();
    const done = {
      Mia: 4,
      Leo: 4,
      Ida: 4,
      ...Object.fromEntries(turns.map((taken, at) => [`Pupil ${at}`, taken])),
    };
    deepEqual(Object.fromEntries(pupils.map(({ name, turns }) => [name, turns])), done);
    await teacher.page.getByText("The report so far").click();
    await teacher.page.locator(".by-pupil .finished").nth(27).waitFor();
    deepEqual(again.logged, []);
  },
  { path },
);

stillTest("homework is done inside another site's frame", async (open, site) => {
  const [teacher, pupil] = [await open(), await open()];
  await teacher.post("/assignments", RULES);
  const embed = await teacher.page.locator("#embed-code").textContent();
  const headers = { "content-type": "text/html" };
  await using blog = Deno.serve(
    { port: 0, hostname: "127.0.0.1", onListen() {} },
    () => new Response(embed, { headers }),
  );
  await pupil.page.goto(`http://localhost:${blog.addr.port}/`);
  const [outer, frame] = [pupil.page, pupil.page.frames()[1]];
  await frame.getByLabel("Your name").fill("Mia");
  pupil.page = frame;
  try {
    await pupil.press("Join in");
    await pupil.phase("first");
    await outer.reload();
    pupil.page = outer.frames()[1];
    await pupil.press("Carry on");
    await playRounds(pupil);
  } finally {
    pupil.page = outer;
  }
  equal((await outer.context().cookies(site.origin)).length, 0);
  await teacher.page.getByText("The report so far").click();
  await teacher.page.locator(".by-pupil .finished").waitFor();
});

stillTest("a projector keeps the code, Start and the latest name in view", async (open, site) => {
  const teacher = await open({ viewport: { width: 1280, height: 720 } });
  await teacher.post("/assignments", { ...RULES, live: "on" });
  const set = new URL(teacher.page.url()).pathname;
  const join = (_, at) =>
    new Client(site.origin).create(`${set}/pupils`, { name: `Maximilian ${at}` });
  await Promise.all(Array.from({ length: 120 }, join));
  await teacher.sees("120 pupils have joined");
  for (const part of [".qr", "[data-code]", "#start", ".arrivals li:last-child"]) {
    const { y, height } = await teacher.page.locator(`#race ${part}`).boundingBox();
    ok(y >= 0 && y + height <= 720, part);
  }
});

stillTest("every screen follows a removal, and a race that is ended elsewhere", async (open) => {
  const projector = await open({ viewport: SCREENS.desktop });
  await projector.post("/assignments", { ...RULES, live: "on" });
  const code = await projector.page.locator("[data-code]").textContent();
  const [mia, rude] = [
    await joinByCode(await open(), code, "Mia"),
    await joinByCode(await open(), code, "Poo"),
  ];
  await rude.phase("waiting");
  await projector.press("Remove the name Poo");
  await rude.sees("teacher has removed");
  await projector.sees("1 pupil has joined");
  await projector.press("Start");
  await mia.phase("first");
  await (await projector.visitor()).create(`${new URL(projector.page.url()).pathname}/close`);
  await mia.phase("over");
  await projector.page.locator("#race .to-report").waitFor();
  equal(await projector.page.getByText("End the race").count(), 0);
});

stillTest("a class goes from a pasted list to a mark, on a shared tablet", async (open) => {
  const [teacher, tablet] = [await open({ viewport: SCREENS.desktop }), await open()];
  await teacher.post("/decks", { title: "Pets", text: "dog,Hund\ncat,Katze\ncow,Kuh\nhen,Huhn" });
  await teacher.follow("Make a class");
  await teacher.page.getByLabel("The class list").fill("Mia\t7\nLeo\t8");
  await teacher.press("Make a class");
  await teacher.follow("Print the pupils’ cards");
  const card = await teacher.page.locator("[data-code]").first().textContent();
  await teacher.follow("Back to the class");
  await teacher.press("Set as homework");
  await tablet.page.goto(`/join?code=${card}`);
  await tablet.press("That’s me");
  await tablet.press("Start");
  await tablet.phase("first");
  const pairs = await tablet.pairs();
  await tablet.turn([pairs[0][0], pairs[1][1]]);
  await tablet.sees("dog goes with Hund");
  await tablet.clear(pairs);
  await tablet.page.waitForTimeout(600);
  await tablet.press("See my result");
  await tablet.sees("50%");
  await tablet.press("Sign out");
  await tablet.page.getByLabel("The code").waitFor();
  while (await tablet.page.goBack() && tablet.page.url().startsWith("http")) {
    ok(!(await tablet.page.content()).includes("Mia"), tablet.page.url());
  }
  await teacher.follow("Back to the class: My class");
  deepEqual(await teacher.page.locator(".term td").allInnerTexts(), ["50", "Not begun"]);
});
