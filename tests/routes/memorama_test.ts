import { deepEqual, equal, match } from "node:assert/strict";
import { siteTest } from "@/tests/support/site.ts";

async function started(visitor, fields) {
  const game = await visitor.deal({ mode: "memorama", ...fields });
  await game.act("start");
  await game.tick({ now: "on" });
  return game;
}

siteTest("each size has n²/2 seconds of preview and n²/2 + 1 turns", async (ann) => {
  for (const size of [2, 4, 6, 8, 10]) {
    const game = await ann.deal({ mode: "memorama", size });
    const { preview, turns, deck } = game.options;
    deepEqual([preview, turns, deck], [size * size / 2, size * size / 2 + 1, "emoji"]);
    const page = await game.page();
    deepEqual([page.all(".rows i").length, page.all(".columns i").length], [size, size]);
    deepEqual([page.cards("hidden").length, page.card(0).text], [size * size, "❓"]);
  }
});

siteTest(
  "the board waits for Start, then shows every card for 8 seconds",
  async (ann, { clock }) => {
    const game = await ann.deal({ mode: "memorama" });
    clock.advance(60_000);
    deepEqual([(await game.pick(0)).phase, (await game.page()).cards("up")], ["ready", []]);
    const preview = await game.act("start");
    deepEqual([preview.phase, preview.cards("up").length], ["preview", 16]);
    match(preview.line, /8 seconds/);
    clock.advance(7999);
    match((await game.pick(0)).line, /Just look/);
    clock.advance(1);
    const page = await game.page();
    deepEqual([page.phase, page.cards("up")], ["first", []]);
    match(page.line, /Turn 1 of 9/);
    equal((await game.act("start")).phase, "first");
  },
);

siteTest("a manual preview lasts until the player ends it", async (ann, { clock }) => {
  const game = await ann.deal({ mode: "memorama", preview: "manual" });
  await game.act("start");
  clock.advance(600_000);
  equal((await game.tick()).phase, "preview");
  equal((await game.tick({ now: "on" })).phase, "first");
});

siteTest("a match and a miss each get a message, and each uses a turn", async (ann) => {
  const game = await started(ann);
  match((await game.show(...game.pairs[0])).line, /A pair!/);
  match((await game.tick()).line, /Go again.*Turn 2 of 9/);
  match((await game.show(game.pairs[1][0], game.pairs[2][0])).line, /Not a pair/);
  match((await game.tick()).line, /Try again.*Turn 3 of 9/);
});

siteTest(
  "one miss can still win; running out of turns loses and turns up the rest",
  async (ann) => {
    const won = await started(ann);
    await won.miss();
    equal((await won.clear()).board("outcome"), "won");
    const lost = await started(ann, { size: 2 });
    for (let turn = 0; turn < 3; turn++) await lost.miss();
    const end = await lost.page();
    deepEqual([end.board("outcome"), end.board("turn"), end.cards("up").length], ["lost", "3", 4]);
  },
);

siteTest("every spelling of a place names the same card", async (ann) => {
  for (
    const at of ["2 3", "2,3", "2;3", "2-3", "2x3", "(2, 3)", "２ ３", "（２，３）", "  2   X 3 "]
  ) {
    deepEqual((await (await started(ann)).act("flips", { at })).cards("up"), [6], at);
  }
});

siteTest(
  "anything else, or a place off the board, gets a message and costs no turn",
  async (ann, site) => {
    const game = await started(ann);
    const { log } = await site.stored(game.id);
    for (const at of ["23", "a b", "2 3 4", "-1 2", "2.3", "0 1", "5 1", "1 5", "<b>"]) {
      const answer = await ann.post(`${game.path}/flips`, { at });
      equal(answer.status, 422, at);
      match(answer.alert, /such as 2 3|Rows go from 1 to 4/);
      equal(answer.one("#at").getAttribute("value"), at);
    }
    deepEqual((await site.stored(game.id)).log, log);
  },
);

siteTest("without a script, the field keeps the focus from page to page", async (ann) => {
  const game = await started(ann);
  const { location } = await ann.post(`${game.path}/flips`, { at: "1 1" });
  deepEqual((await ann.get(location)).all("[autofocus]").map(({ id }) => id), ["at"]);
});
