import { deepEqual, equal, match, ok } from "node:assert/strict";
import { SETUP_FIELDS } from "@/game/setup.ts";
import { GAMES } from "@/store/kinds.ts";
import { siteTest } from "@/tests/support/site.ts";

const REFUSED = [
  [{ mode: "memorama", size: "5" }, /2, 4, 6, 8, or 10/],
  [{ mode: "memorama", size: "12" }, /2, 4, 6, 8, or 10/],
  [{ mode: "memorama", size: "four" }, /“four”.*2, 4, 6, 8, or 10/],
  [{ pairs: "1" }, /Pairs.*from 2 to 100/],
  [{ pairs: "2,5" }, /Pairs.*whole number/],
  [{ mode: "3d", pairs: "9", planes: "4" }, /18 cards.*4 planes.*1, 2, 3, 6, or 9/],
  [{ planes: "11" }, /Planes.*from 1 to 10/],
  [{ players: "9" }, /People.*from 1 to 8/],
  [{ players: "5", computers: "4" }, /9 players.*8 at most/],
  [{ names: "a,b,c,d,e,f,g,h,i" }, /9 players/],
  [{ pause: "0.1" }, /Pause.*0.2 to 10 seconds/],
  [{ preview: "soon" }, /Preview.*0 to 120 seconds/],
  [{ level: "godlike" }, /easy, medium, hard, or perfect/],
  [{ deck: "cars" }, /no such deck/],
  [{ online: "on", players: "1" }, /at least 2/],
];

const typedIn = (page, name) => page.one(`[name=${name}]`).getAttribute("value");

siteTest(
  "a bad set-up names the cause and what works, keeps the form, and starts no game",
  async (ann, { store }) => {
    for (const [fields, cause] of REFUSED) {
      for (const answer of [await ann.post("/games", fields), await ann.swap("/games", fields)]) {
        equal(answer.status, 422);
        match(answer.alert, cause);
        for (const [name, value] of Object.entries(fields)) equal(typedIn(answer, name), value);
      }
    }
    deepEqual(await store.list(GAMES, []), []);
  },
);

siteTest(
  "spaces, another case, a decimal comma and empty fields work like clean input",
  async (ann) => {
    const clean = {
      mode: "3d",
      pairs: 6,
      pause: 1.5,
      quick: "on",
      preview: "manual",
      deck: "emoji",
    };
    const messy = {
      mode: " 3D ",
      pairs: " ６",
      pause: "1,5",
      quick: "ON",
      preview: "Manual ",
      deck: "Emoji",
    };
    const blanks = { size: "", planes: " ", names: "\n", level: "" };
    deepEqual((await ann.deal({ ...messy, ...blanks })).options, (await ann.deal(clean)).options);
  },
);

siteTest("more than 100 pairs becomes 100, and the page says so", async (ann) => {
  const game = await ann.deal({ mode: "3d", pairs: 250, planes: 10 });
  equal(game.pairs.length, 100);
  match((await game.page()).line, /100 pairs at most/);
});

siteTest("every built-in deck fills the largest board", async (ann, site) => {
  for (const deck of ["sealife", "adventure", "emoji"]) {
    const { pairs } = await site.stored((await ann.deal({ deck, pairs: 100, extra: "on" })).id);
    equal(new Set(pairs.map(([face]) => face.picture)).size, 101);
  }
});

siteTest("a name stays text, and equal names are told apart", async (ann) => {
  const page = await (await ann.deal({ players: 4, names: "<b>Zoë</b>,Ann,ann" })).page();
  deepEqual(page.all("#scores span").map(({ text }) => text), [
    "<b>Zoë</b>",
    "Ann",
    "ann 2",
    "Player 4",
  ]);
  ok(!page.text.includes("<b>Zoë"));
});

siteTest("the form has every field, fills in from a link, and offers that link", async (ann) => {
  const page = await ann.get("/new?mode=3d&pairs=12&names=Ann&planes=&share=");
  for (const name of SETUP_FIELDS) ok(page.one(`[name=${name}]`), name);
  deepEqual(["mode", "pairs", "seated"].map((name) => typedIn(page, name)), ["3d", "12", "Ann"]);
  equal(page.says("#copy-text"), "http://localhost/new?mode=3d&pairs=12&names=Ann&invited");
});

siteTest(
  "the form remembers the last set-up, whatever is played from the home page",
  async (ann) => {
    await ann.deal({ mode: "memorama", size: 6, remember: "" });
    await ann.deal({ mode: "classic" });
    const page = await ann.get("/new");
    deepEqual([typedIn(page, "mode"), typedIn(page, "size")], ["memorama", "6"]);
  },
);

siteTest("the page tells of the cap only when 100 pairs were dealt", async (ann) => {
  const game = await ann.deal({ mode: "memorama", size: 4, pairs: 150 });
  ok(!(await game.page()).line.includes("100"));
});
