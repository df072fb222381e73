import { deepEqual, equal, match, ok } from "node:assert/strict";
import { LANGUAGES, translatorFor } from "@/locales/locales.ts";
import { fieldsOf } from "@/tests/support/pressed.ts";
import { seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";

const SIX = { mode: "custom", pairs: 6 };
const DUEL = { mode: "custom", pairs: 2, names: "Mia,Dad", help: "even" };
const hints = (board) => board.all("[data-hint]").map(({ attrs }) => Number(attrs["data-card"]));
const chanceIn = async ({ visitor, id }) => (await visitor.site.stored(id)).seats[0].chance;

/** Plays a duel of two pairs so that a seat takes both. */
async function wonBy(game, seat) {
  if (Number((await game.page()).board("active")) !== seat + 1) await game.miss();
  return game.clear();
}

siteTest("some help points to the first card's partner, once that has been seen", async (ann) => {
  const game = await ann.deal({ ...SIX, help: "some" });
  deepEqual(hints(await game.pick(game.pairs[0][0])), []);
  await game.pick(game.pairs[1][0]);
  deepEqual(hints(await game.tick()), []);
  const board = await game.pick(game.pairs[0][1]);
  deepEqual(hints(board), [game.pairs[0][0]]);
  match(board.one("[data-hint]").attrs["aria-label"], /hidden, the hand points here/);
  match(board.line, /Follow the hand\. The hand is at row \d, column \d/);
  ok(board.one("[data-hint] .hand"));
});

siteTest("full help points to a known pair, and failing that to an unseen card", async (ann) => {
  const game = await ann.deal({ ...SIX, help: "full" });
  const [unseen, ...more] = hints(await game.miss());
  ok(![game.pairs[0][0], game.pairs[1][0]].includes(unseen) && more.length === 0);
  const known = await game.turn(game.pairs[2][0], game.pairs[0][1]);
  deepEqual(new Set(hints(known)), new Set(game.pairs[0]));
});

siteTest("following full help is perfect memory, and sets no record", async (ann) => {
  const game = await ann.deal({ mode: "classic", help: "full" });
  let board = await game.page();
  while (board.phase !== "over") {
    board = board.phase === "pause" ? await game.tick() : await game.pick(hints(board)[0]);
  }
  equal((await game.page("/replay")).one("#review").attrs["data-slips"], "0");
  const me = (await ann.get("/me")).says("main");
  ok(me.includes("with help") && !/Best results|Progress/.test(me));
});

siteTest("help shows on its seat's turn and device alone", async (_, site) => {
  const [ann, ben] = await seated(site, { ...SIX, help: "none,full" }, "Ben");
  deepEqual([hints(await ann.page()), hints(await ben.page())], [[], []]);
  await ann.miss();
  const watcher = await site.visitor().at(ann.path);
  const shown = await Promise.all([ann, ben, watcher].map((side) => side.page()));
  deepEqual(shown.map((board) => hints(board).length), [0, 1, 0]);
});

siteTest("a hint on another plane says which", async (ann) => {
  const game = await ann.deal({ mode: "3d", help: "full" });
  const other = await game.page("?plane=2");
  match(other.line, /The hand points to plane 1/);
  ok(other.one("#plane-1 .hand"));
});

siteTest("an even game's chance rises after a loss and falls after a win", async (ann) => {
  let game = await ann.deal(DUEL);
  const chances = [];
  for (const winner of [1, 1, 0, 0, 0]) {
    await wonBy(game, winner);
    game = await ann.deal({}, `${game.path}/rematch`);
    chances.push(await chanceIn(game));
  }
  deepEqual(chances, [80, 90, 80, 65, 45]);
});

siteTest("the chance is kept for that name on that device, in a room too", async (ann, site) => {
  await wonBy(await ann.deal(DUEL), 1);
  equal(await chanceIn(await ann.deal({ ...DUEL, names: "MIA,Gran" })), 80);
  equal(await chanceIn(await ann.deal({ ...DUEL, names: "Leo,Dad" })), undefined);
  equal(await chanceIn(await site.visitor().deal(DUEL)), undefined);
  const [host] = await seated(site, {});
  await ann.post(`${host.path}/seats`, { name: "Mia", help: "even" });
  equal((await site.stored(host.id)).seats[1].chance, 80);
});

siteTest("chances and the table are downloaded, and deleted", async (ann, site) => {
  await wonBy(await ann.deal(DUEL), 1);
  const { profile } = JSON.parse((await ann.get("/me/data.json")).text);
  deepEqual([profile.chances, profile.favourites.table.names], [[["mia", 80]], "Mia,Dad"]);
  const copy = site.visitor();
  copy.cookies = new Map(ann.cookies);
  await ann.post("/me/deletion");
  deepEqual(JSON.parse((await copy.get("/me/data.json")).text).profile, { bests: [] });
});

siteTest("the home page deals the last table again, with animals and help", async (ann, site) => {
  await ann.deal({ ...SIX, names: "Mia,Leo,Dad", animals: "owl,pig", help: "even,some" });
  await ann.deal();
  const tile = (await ann.get("/")).one(".family > div");
  match(tile.text, /Mia, Leo,? and Dad/);
  const page = { one: (selector) => tile.querySelector(selector) };
  const { seats } = await site.stored((await ann.deal(fieldsOf(page, "/games"))).id);
  deepEqual(seats.map(({ name, animal, help }) => [name, animal, help]), [
    ["Mia", "owl", "even"],
    ["Leo", "pig", "some"],
    ["Dad", "rabbit", undefined],
  ]);
});

siteTest(
  "the set-up remembers help, steps through it, and drops it with its player",
  async (ann) => {
    const helpOn = (page) => page.all(".seat-help").map(({ text }) => text);
    const after = async (query) => helpOn(await ann.get((await ann.get(`/new?${query}`)).location));
    await ann.deal({ ...DUEL, remember: "" });
    deepEqual(helpOn(await ann.get("/new")), ["Even game", "No help"]);
    deepEqual(await after("players=2&help=even&change=help:1"), ["Even game", "Some help"]);
    deepEqual(await after("players=2&help=even,full&change=remove:0"), ["Full help"]);
    deepEqual(await after("mode=little&help=even&change=help:0"), ["No help"]);
  },
);

siteTest("wins are tallied across rematches", async (ann) => {
  let game = await ann.deal(DUEL);
  equal((await wonBy(game, 0)).one("#wins"), null);
  let end;
  for (const winner of [1, 0]) {
    game = await ann.deal({}, `${game.path}/rematch`);
    end = await wonBy(game, winner);
  }
  deepEqual(end.all("[data-wins]").map(({ text }) => text), ["Mia 2", "Dad 1"]);
});

siteTest("a wrong value in a new field names the choices, and keeps the form", async (ann) => {
  const wrong = { help: /none, some, full,? or even/, again: /on or off/, together: /on or off/ };
  for (const [name, choices] of Object.entries({ ...wrong, scoring: /on or off/ })) {
    const answer = await ann.post("/games", { names: "Mia,Leo", [name]: "lots" });
    equal(answer.status, 422);
    match(answer.alert, choices);
    deepEqual(answer.all("[name=seated]").map(({ attrs }) => attrs.value), ["Mia", "Leo"]);
  }
  const answer = await ann.post("/preferences", { switches: "three", theme: "dark" });
  equal(answer.status, 422);
  match(answer.alert, /off, one,? or two/);
  equal(answer.one("[name=theme][checked]").attrs.value, "dark");
});

siteTest("How to play quotes the screens' own labels, in every language", async (ann) => {
  const labels = {
    "#turn": ["preferences.timer"],
    "#modes": ["fields.pause", "setup.untimed", "little.grownUps"],
    "#modes details": ["fields.quick", "fields.clock", "fields.relaxed", "fields.scoring"],
    "#together": ["home.computer", "home.ways.room.name", "result.rematch"],
    "#together details": ["room.another", "room.away", "room.remove", "room.offer"],
    "#score": ["best.new", "result.review"],
    "#journey": ["daily.title", "challenge.make"],
    "#decks details": ["decks.wordsIn", "fields.listening", "decks.print", "site.embed"],
    "#classes": ["classes.stopHere", "classes.atHome", "classes.someoneElse"],
    "#data": ["me.link", "me.download", "me.erase"],
    "#keys": ["preferences.title"],
  };
  for (const language of Object.keys(LANGUAGES)) {
    const t = await translatorFor(language);
    await ann.post("/preferences", { language });
    const help = await ann.get("/help");
    for (const [topic, keys] of Object.entries(labels)) {
      const quoted = keys.map((key) => t("site.quoted", { text: t(key) }));
      deepEqual(quoted.filter((label) => !help.one(topic).text.includes(label)), [], language);
    }
  }
});
