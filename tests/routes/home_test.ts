import { deepEqual, equal } from "node:assert/strict";
import { siteTest } from "@/tests/support/site.ts";

const fieldsOf = (form) =>
  Object.fromEntries(form.querySelectorAll("input").map(({ attrs }) => [attrs.name, attrs.value]));

/** Presses each form that a selector finds, on a fresh home page, and returns the games' options. */
async function dealtBy(visitor, selector) {
  const dealt = [];
  for (const at of (await visitor.get("/")).all(selector).keys()) {
    const form = (await visitor.get("/")).all(selector)[at];
    dealt.push((await visitor.deal(fieldsOf(form))).options);
  }
  return dealt;
}

siteTest("the home page starts each mode in one press, Custom by its Play button", async (ann) => {
  const dealt = await dealtBy(ann, ".hero form, .modes form");
  deepEqual(dealt.map(({ mode }) => mode), ["custom", "classic", "memorama", "3d"]);
});

siteTest(
  "the home page deals five built-in decks in one press, and leads to the rest",
  async (ann) => {
    deepEqual((await dealtBy(ann, ".pick-cards form")).map(({ deck }) => deck), [
      "sealife",
      "adventure",
      "emoji",
      "animals",
      "flags",
    ]);
    equal((await ann.get("/")).all('.pick-cards a[href="/library"]').length, 1);
  },
);

siteTest("the home page opens a Custom room with eight seats", async (ann) => {
  const [{ mode, online, players }] = await dealtBy(ann, ".way-tiles form");
  deepEqual([mode, online, players], ["custom", true, 8]);
});

siteTest("a game of several from the home page gives its people animals", async (ann) => {
  const animals = (await ann.get("/")).all("[name=animals]").map(({ attrs }) => attrs.value);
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
