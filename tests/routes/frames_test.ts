import { deepEqual, equal, match, ok } from "node:assert/strict";
import { germanList, resultsOf, setWords } from "@/tests/support/classroom.ts";
import { siteTest } from "@/tests/support/site.ts";

const framers = ({ headers }) =>
  headers.get("content-security-policy").match(/frame-ancestors ([^;]+)/)?.[1] ?? "any";

async function submit(visitor, page, more) {
  const form = page.one("main form:not(#board)");
  const fields = form.querySelectorAll("[type=hidden]").map((
    { attrs },
  ) => [attrs.name, attrs.value]);
  return await visitor.create(form.attrs.action, { ...Object.fromEntries(fields), ...more });
}

siteTest("a deck plays and plays again in a frame, with no cookie", async (maker, site) => {
  const deck = await maker.create("/decks", { title: 'A "B"', text: germanList(2) });
  const code = (await maker.get(deck)).says("#embed-code");
  match(code, /^<iframe src="http:\/\/localhost\/embed\/decks\/\w+" title="A &quot;B&quot;"/);
  const frame = site.visitor();
  const page = await frame.get(code.match(/src="(.*?)"/)[1]);
  const game = await frame.at(await submit(frame, page));
  const end = await game.clear();
  const again = await frame.deal({}, `${game.path}/rematch`);
  deepEqual([end.board("outcome"), (await again.clear()).board("outcome")], ["won", "won"]);
  deepEqual([page, await game.page(), await again.page("/replay")].map(framers), [
    "any",
    "any",
    "any",
  ]);
  equal(frame.cookies.size, 0);
});

siteTest("homework is done in a frame, round after round, and reported", async (teacher, site) => {
  const set = await setWords(teacher, germanList(4), { pairs: 2 });
  const frame = site.visitor();
  let next = await submit(frame, await frame.get(`/embed${set}`), { name: "Mia" });
  while (next.startsWith("/games/")) {
    const game = await frame.at(next);
    await game.clear();
    next = await submit(frame, await game.page());
  }
  const end = await frame.get(next);
  deepEqual([framers(end), /Well done, Mia/.test(end.text), frame.cookies.size], ["any", true, 0]);
  deepEqual((await resultsOf(teacher, set)).pupils.map(({ state }) => state), ["finished"]);
});

siteTest(
  "a frame reaches nothing of a player's, and no other page can be framed",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2));
    await site.visitor().create(`${set}/pupils`, { name: "Mia" });
    ok(!(await teacher.get(`/embed${set}`)).text.includes("Mia"));
    for (const path of ["results.json", "events"]) {
      equal(
        (await teacher.get(`/embed${set}/${path}`)).status,
        404,
      );
    }
    equal((await teacher.post(`/embed${set}/deletion`)).status, 404);
    const framed = await submit(teacher, await teacher.get("/embed/decks/animals"));
    ok(!(await teacher.get("/me/data.json")).text.includes(framed.split("/")[2]));
    const [own, pass] = [await teacher.deal(), framed.slice(-28)];
    for (
      const path of [
        "/",
        "/me",
        set,
        "/decks/animals/play",
        own.path,
        `${own.path}?pass=${pass}`,
        "/join",
      ]
    ) {
      equal(framers(await teacher.get(path)), "'none'", path);
    }
    equal((await site.visitor().post(`${own.path}/flips?pass=${pass}`, { card: 0 })).status, 403);
  },
);

siteTest("a shared link has a title and a picture", async (teacher, site) => {
  const page = await site.visitor().get(await setWords(teacher, germanList(2)));
  const [title, image] = ["title", "image"].map((name) =>
    page.one(`[property="og:${name}"]`).attrs.content
  );
  deepEqual([title, (await teacher.open(image)).headers.get("content-type")], [
    "Week 3",
    "image/png",
  ]);
});

siteTest(
  "a pupil carries on when the page around their frame is reloaded",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(4));
    const frame = site.visitor({ "sec-fetch-site": "same-origin" });
    const joined = await frame.post(`/embed${set}/pupils`, { name: "Tom" });
    match(joined.headers.get("set-cookie"), /^pass=.*Secure.*Partitioned/);
    const reloaded = await frame.get(`/embed${set}`);
    equal(await frame.create(reloaded.one(".own-work form").attrs.action), joined.location);
  },
);

siteTest("the embed code says where to paste it, and warns of http", async (teacher) => {
  match(
    (await teacher.get("/decks/animals")).says("#share details"),
    /Source code.*begins with http/,
  );
});
