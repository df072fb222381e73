import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";
import { syllablesOf } from "@/views/parts/hyphens.ts";

const animals = (page) => page.all("#scores [data-art]").map(({ attrs }) => attrs["data-art"]);
const names = (page) => page.all("#scores span").map(({ text }) => text);

siteTest("a player without a name is called by their animal, and no two share one", async (ann) => {
  const fields = { players: 3, names: "Mia", animals: "owl, Fox,fox", computers: 1 };
  const page = await (await ann.deal(fields)).page();
  deepEqual([animals(page), names(page).slice(0, 2)], [["owl", "fox", "rabbit", "robot"], [
    "Mia",
    "Fox",
  ]]);
  equal(names(page)[2], "Rabbit");
  match((await ann.post("/games", { animals: "dragon" })).alert, /“dragon”.*rabbit, frog/);
});

siteTest("a guest chooses an animal, and keeps it in the rematch", async (ben, site) => {
  const [ann] = await seated(site, { pairs: 2 });
  await ben.post(`${ann.path}/seats`, { animal: "panda" });
  await ann.clear();
  const next = await ben.deal({}, `${ann.path}/rematch`);
  deepEqual([animals(await next.page())[1], names(await next.page())[1]], ["panda", "Panda (you)"]);
});

siteTest("a game says which of two conflicting fields it followed", async (ann) => {
  const told = async (fields) =>
    (await (await ann.deal({ mode: "custom", ...fields })).page()).line;
  match(await told({ players: 2, names: "a,b,c" }), /more names than players/);
  match(await told({ pairs: 3, size: 4 }), /number of pairs decided/);
  match(await told({ mode: "memorama", pairs: 3, size: 4 }), /size decided/);
  match(await told({ pairs: 8, turns: 3 }), /Too few turns/);
  equal(await told({ pairs: 8, size: 4, turns: 8 }), "Pick a card. Turn 1 of 8.");
});

siteTest("Memorama says so once it can no longer be won", async (ann) => {
  const game = await ann.deal({ mode: "memorama", preview: 0 });
  doesNotMatch((await game.miss()).line, /Too few turns/);
  match((await game.miss()).line, /Too few turns/);
});

siteTest("the preview's seconds are spoken once, and shown only by the countdown", async (ann) => {
  const preview = await (await ann.deal({ mode: "memorama" })).act("start");
  match(preview.says("#status > .spoken"), /8 seconds/);
  doesNotMatch(preview.says("#status > b + span"), /\d/);
});

siteTest("the daily deal has the ordinary table, and Classic its own", async (ann) => {
  const theme = async (game) => (await game.page()).one("html").attrs["data-theme"];
  deepEqual([await theme(await ann.deal({}, "/daily")), await theme(await ann.deal())], [
    undefined,
    "table",
  ]);
});

Deno.test("a long word may break between its syllables, and any run of signs somewhere", () => {
  const broken = (word) => syllablesOf(word).join("-");
  deepEqual(
    ["Geschirrspülmaschine", "grandmother", "Hauptbahnhof", "Fahrkartenautomat"].map(broken),
    [
      "Geschirr-spül-maschine",
      "grand-mother",
      "Haupt-bahn-hof",
      "Fahr-kar-tenau-tomat",
    ],
  );
  equal(broken("1234567890123456"), "12345678-90123456");
});
