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
    await playRounds(pupil);
  } finally {
    pupil.page = outer;
  }
  equal((await outer.context().cookies(site.origin)).length, 0);
  await teacher.page.reload();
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
