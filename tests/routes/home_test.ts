import { deepEqual, equal, match, ok } from "node:assert/strict";
import {
  doTry,
  germanList,
  joinAs,
  makeClass,
  setWords,
  signIn,
} from "@/tests/support/classroom.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { siteTest } from "@/tests/support/site.ts";

const FAMILIES = "/for/families";

const hrefs = (page, selector) => page.all(selector).map(({ attrs }) => attrs.href);

const fieldsOf = (form) =>
  Object.fromEntries(form.querySelectorAll("input").map(({ attrs }) => [attrs.name, attrs.value]));

/** Presses each form that a selector finds, on a fresh page, and returns the games' options. */
async function dealtBy(visitor, selector, path = "/") {
  const dealt = [];
  for (const at of (await visitor.get(path)).all(selector).keys()) {
    const form = (await visitor.get(path)).all(selector)[at];
    dealt.push((await visitor.deal(fieldsOf(form))).options);
  }
  return dealt;
}

siteTest("the home page starts each mode in one press, Custom by its Play button", async (ann) => {
  const dealt = await dealtBy(ann, ".hero form, .modes form");
  deepEqual(dealt.map(({ mode }) => mode), ["custom", "classic", "memorama", "3d"]);
});

siteTest(
  "the families' page deals five built-in decks in one press, and leads to the rest",
  async (ann) => {
    deepEqual((await dealtBy(ann, ".pick-cards form", FAMILIES)).map(({ deck }) => deck), [
      "sealife",
      "adventure",
      "emoji",
      "animals",
      "flags",
    ]);
    equal((await ann.get(FAMILIES)).all('.pick-cards a[href="/library"]').length, 1);
  },
);

siteTest("the families' page opens a Custom room with eight seats", async (ann) => {
  const [{ mode, online, players }] = await dealtBy(ann, ".way-tiles form", FAMILIES);
  deepEqual([mode, online, players], ["custom", true, 8]);
});

siteTest("a game of several that one press deals gives its people animals", async (ann) => {
  const pages = [await ann.get("/"), await ann.get(FAMILIES)];
  const animals = pages.flatMap((page) => page.all("[name=animals]")).map(({ attrs }) =>
    attrs.value
  );
  deepEqual(animals, ["rabbit,frog", "rabbit", "rabbit"]);
});

siteTest("a returning player's unfinished game comes first", async (ann) => {
  const game = await ann.deal();
  equal((await ann.get("/")).one("main a, main button").attrs.href, game.path);
});

siteTest(
  "the menu names accessibility, and the help leads straight to the switches",
  async (ann) => {
    const help = await ann.get("/help");
    equal(help.says('.menu [href="/preferences"]'), "Settings and accessibility");
    equal(help.one("#keys .button").attrs.href, "/preferences#switches");
    const page = await ann.get("/preferences");
    equal(page.says('.banner [href="#switches"]'), "Switch access");
    equal(page.all("#switches input").length, 3);
  },
);

siteTest(
  "a newcomer's home page has 14 controls at most, and every link leads somewhere",
  async (ann) => {
    const page = await ann.get("/");
    const controls = page.all("a, button, summary").filter((one) => !one.closest(".menu nav"));
    ok(controls.length <= 14, `${controls.length} controls`);
    equal(page.says("main a, main button"), "Play");
    for (const path of hrefs(page, "a")) equal((await ann.get(path)).status, 200, path);
  },
);

siteTest("the menu has one place for each thing, and My games holds games alone", async (ann) => {
  await makeClass(ann, "Mia\nLeo");
  await setWords(ann, germanList(2));
  const places = {
    "/me/decks": "[data-deck]",
    "/classes": "#classes, #as-teacher",
    "/me/device": "[action=/me/deletion]",
  };
  const mine = await ann.get("/me");
  for (const [path, selector] of Object.entries(places)) {
    ok(hrefs(mine, ".menu a").includes(path), path);
    ok((await ann.get(path)).one(selector), path);
    equal(mine.all(selector).length, 0, path);
  }
});

siteTest(
  "a deletion by the site's own button leads back to the list that it was in",
  async (ann) => {
    const [set, deck] = [
      await setWords(ann, germanList(2)),
      await ann.create("/decks", { blank: "on" }),
    ];
    const deleted = async (path) =>
      ann.create((await ann.get(path)).one(`[action^="${path}/deletion"]`).attrs.action);
    deepEqual([await deleted(set), await deleted(deck)], ["/classes", "/me/decks"]);
  },
);

siteTest("the game to resume says whose turn it is against whom", async (ann, site) => {
  const said = async (visitor) =>
    (await visitor.get("/")).all(".resume small").map(({ text }) => text).join(" ").replace(
      /[\u2066-\u2069]/g,
      "",
    );
  const [room, ben] = [await ann.deal({ online: "on", names: "Ann" }), site.visitor()];
  await ben.post(`${room.path}/seats`, { name: "Ben" });
  match(await said(ann), /Ann against Ben Your turn!$/);
  match(await said(ben), /Ben against Ann Ann’s turn\.$/);
  site.clock.advance(1000);
  await (await ann.deal({ names: "Mia,Leo,Dad" })).miss();
  match(await said(ann), /Mia against Leo and Dad Leo’s turn\.$/);
  site.clock.advance(1000);
  await (await ann.deal({ names: "Mia,Leo", together: "on" })).pick(0);
  match(await said(ann), /Mia and Leo Mia’s turn\.$/);
});

siteTest(
  "a dismissed game and the others leave the home page, and can still be played",
  async (ann, site) => {
    const begin = async () => {
      site.clock.advance(1000);
      const game = await ann.deal();
      await game.pick(0);
      return game.path;
    };
    const [older, latest] = [await begin(), await begin()];
    deepEqual(hrefs(await ann.get("/"), ".resume a"), [latest, "/me"]);
    site.clock.advance(1000);
    const onlyDealt = (await ann.deal()).path;
    equal((await site.visitor().post(`${latest}/dismissal`)).status, 403);
    equal(await ann.create((await ann.get("/")).one(".resume form").attrs.action), "/");
    equal((await ann.get("/")).one(".resume"), null);
    deepEqual(hrefs(await ann.get("/me"), ".resume a"), [onlyDealt, latest, older]);
    const next = await begin();
    deepEqual(hrefs(await ann.get("/"), ".resume a"), [next]);
  },
);

siteTest(
  "a pupil sees the homework that is due first and their class, and a teacher theirs",
  async (teacher, site) => {
    const { path, id, members } = await makeClass(teacher, "Mia\nLeo");
    const inDays = (days) => new Date(site.clock.now() + days * DAY).toISOString();
    const set = (days) =>
      setWords(teacher, germanList(4), { class: id, marked: "on", due: inDays(days) });
    const [later, sooner, mia] = [await set(5), await set(2), site.visitor()];
    const steps = async (visitor) =>
      (await visitor.get("/")).all(".resume a, .resume form").map(({ attrs }) =>
        attrs.href ?? attrs.action
      );
    await signIn(mia, members.Mia);
    deepEqual([await steps(mia), await steps(teacher)], [[`${sooner}/pupils`, path], [path]]);
    await doTry(mia, sooner);
    deepEqual(await steps(mia), [`${later}/pupils`, path]);
    await teacher.post(`${later}/settings`, { locked: "on" });
    deepEqual(await steps(mia), [path]);
    await teacher.post(`${later}/settings`, { locked: "off" });
    deepEqual(await steps(mia), [`${later}/pupils`, path]);
    await teacher.post(`${later}/close`);
    deepEqual(await steps(mia), [path]);
  },
);

siteTest(
  "a pupil with no class is offered their homework, and never a round",
  async (mia, site) => {
    const set = await setWords(site.visitor(), germanList(4), { pairs: 2 });
    const round = await joinAs(mia, set, "Mia");
    deepEqual(hrefs(await mia.get("/"), ".resume a"), [set]);
    await round.clear();
    deepEqual(hrefs(await mia.get("/"), ".resume a"), [set]);
  },
);

siteTest(
  "Gentle, Little ones, the journey and the daily deal come to the home page once played",
  async (ann) => {
    const tiles = async () => (await ann.get("/")).all(".family > div, .way-tiles a").length;
    equal(await tiles(), 0);
    const [gentle] = await dealtBy(ann, ".family form", "/for/carers");
    const [little] = await dealtBy(ann, ".family form", FAMILIES);
    deepEqual([gentle.mode, little.mode, await tiles()], ["gentle", "little", 2]);
    await (await ann.deal({ level: 1 }, "/journey")).clear();
    await (await ann.deal({}, "/daily")).clear();
    equal(await tiles(), 4);
  },
);

siteTest(
  "Gentle with a family's photos comes first on the home page, and shows them",
  async (ann) => {
    const photos = upload([await picture(1), await picture(2)]);
    for (const [name, value] of [["mode", "gentle"], ["title", "Family"]]) photos.set(name, value);
    const deck = await ann.create("/decks", photos);
    await (await ann.deal()).pick(0);
    const first = (await ann.get("/")).one("main form");
    match(first.querySelector("img").attrs.src, new RegExp(`^${deck}/pictures/`));
    const { options } = await ann.deal(fieldsOf(first));
    deepEqual([options.mode, `/decks/${options.deck}`], ["gentle", deck]);
  },
);

siteTest("a switch can come back from every page that the home page leads it to", async (ann) => {
  await makeClass(ann, "Mia");
  await joinAs(ann, await setWords(ann.site.visitor(), germanList(2)), "Ann");
  await ann.post("/preferences", { switches: "one" });
  for (const path of hrefs(await ann.get("/"), "main a")) {
    ok((await ann.get(path)).one("script[src*=scanning]"), path);
  }
});

siteTest("a learner chooses a language and a deck, and meets its first words", async (ann) => {
  const page = await ann.get("/learn");
  const words = page.one("#words [selected]").attrs.value;
  for (const { attrs } of page.all("[formaction]")) {
    ok(
      (await ann.get(`${attrs.formaction}?words=${words}`)).one("#learn [lang=es]"),
      attrs.formaction,
    );
  }
});

siteTest("rounds of learning do not push a begun game off the home page", async (ann, site) => {
  const game = await ann.deal();
  await game.pick(0);
  for (const deck of ["animals", "food", "fruit", "clothes", "school"]) {
    site.clock.advance(1000);
    await ann.create(`/learn/${deck}?words=es`);
  }
  deepEqual(hrefs(await ann.get("/"), ".resume a"), [game.path]);
});
