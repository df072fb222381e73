import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { DAY } from "@/tests/support/fakes.ts";
import { openSite, siteTest, storeTest } from "@/tests/support/site.ts";

siteTest("Classic deals 25 hidden cards: 12 pairs and one extra", async (ann) => {
  const game = await ann.deal();
  const page = await game.page();
  equal(page.cards("hidden").length, 25);
  deepEqual([game.pairs.length, game.options.deck], [12, "sealife"]);
  deepEqual(["phase", "turn", "active", "plane", "planes"].map(page.board), [
    "first",
    "1",
    "1",
    "1",
    "1",
  ]);
  equal(page.one("[data-face]"), null);
  equal(page.one("#status").getAttribute("role"), "status");
});

siteTest("a pick shows its face, as a fragment or by way of the page", async (ann) => {
  const game = await ann.deal({ deck: "adventure" });
  const fragment = await game.pick(3);
  deepEqual([fragment.status, fragment.phase, fragment.cards("up")], [200, "second", [3]]);
  ok(fragment.line.includes(fragment.card(3).getAttribute("data-face")));
  equal(fragment.one("html"), null);
  const plain = await ann.post(`${game.path}/flips`, { card: 4 });
  deepEqual([plain.status, plain.location], [303, game.path]);
});

siteTest("a miss shows for one second and turns back", async (ann, { clock }) => {
  const game = await ann.deal();
  const shown = await game.show(game.pairs[0][0], game.pairs[1][0]);
  match(shown.line, /Not a pair/);
  clock.advance(999);
  equal((await game.page()).cards("up").length, 2);
  clock.advance(1);
  const page = await game.page();
  deepEqual([page.cards("hidden").length, page.board("turn"), page.scores()], [25, "2", [0]]);
});

siteTest("a pair is marked and counted only after the pause", async (ann) => {
  const game = await ann.deal();
  const shown = await game.show(...game.pairs[0]);
  deepEqual([shown.cards("matched"), shown.scores(), shown.board("turn")], [[], [0], "1"]);
  const after = await game.tick();
  deepEqual([new Set(after.cards("matched")), after.scores()], [new Set(game.pairs[0]), [1]]);
});

siteTest("a client that skips the wait gains nothing", async (ann, { clock }) => {
  const game = await ann.deal();
  await game.show(0, 1);
  const early = await game.pick(2);
  deepEqual(early.cards("up"), [0, 1]);
  match(early.line, /Wait/);
  const start = clock.now();
  await game.tick({ now: "on" });
  equal(clock.now() - start, 1000);
});

siteTest(
  "a tick is held for two seconds at most, and not at all if nothing is due",
  async (ann, { clock }) => {
    const game = await ann.deal({ pause: 5 });
    const start = clock.now();
    await game.tick();
    await game.show(0, 1);
    equal((await game.tick()).phase, "pause");
    equal(clock.now() - start, 2000);
  },
);

siteTest(
  "the card just picked and a matched card cost no turn, and the status says why",
  async (ann) => {
    const game = await ann.deal();
    await game.match(0);
    match((await game.pick(game.pairs[0][0])).line, /already matched/);
    await game.pick(game.extra);
    const again = await game.pick(game.extra);
    deepEqual([again.cards("up"), again.board("turn")], [[game.extra], "2"]);
    const { location } = await ann.post(`${game.path}/flips`, { card: game.extra });
    match((await ann.get(location)).line, /already open/);
  },
);

siteTest("with quick play a third pick opens the next turn", async (ann) => {
  const game = await ann.deal({ quick: "on" });
  await game.show(game.pairs[0][0], game.pairs[1][0]);
  const next = await game.pick(game.extra);
  deepEqual([next.cards("up"), next.board("turn")], [[game.extra], "2"]);
});

siteTest("a slow reader can have a long pause, or a manual one", async (ann, { clock }) => {
  const [slow, manual] = [await ann.deal({ pause: 10 }), await ann.deal({ pause: "manual" })];
  for (const game of [slow, manual]) await game.show(0, 1);
  clock.advance(9999);
  equal((await slow.page()).phase, "pause");
  clock.advance(DAY);
  equal((await manual.tick()).phase, "pause");
  equal((await manual.tick({ now: "on" })).phase, "first");
});

siteTest("a page that loads after the pause still tells the last turn", async (ann) => {
  const game = await ann.deal();
  const shown = await game.show(game.pairs[0][0], game.pairs[1][0]);
  const faces = shown.all("[data-face]").map((card) => card.getAttribute("data-face"));
  const fragment = await game.tick();
  for (const face of faces) {
    ok((await game.page()).line.includes(face));
    ok(!fragment.text.includes(face));
  }
});

storeTest("the win turns up the extra card, explains it, and offers another game", async (ann) => {
  const game = await ann.deal();
  await game.miss();
  const end = await game.clear();
  deepEqual([end.phase, end.board("outcome"), end.board("turn")], ["over", "won", "13"]);
  deepEqual(end.cards("up"), [game.extra]);
  ok(end.line.includes(`${end.card(game.extra).getAttribute("data-face")} was the extra card`));
  deepEqual(end.all(".figures dd").map((figure) => figure.text), ["13", "0:12"]);
  match((await game.page("/replay")).says("#review"), /1490/);
  const next = await ann.deal({}, `${game.path}/rematch`);
  notEqual(next.id, game.id);
  deepEqual(next.options, game.options);
});

siteTest("a player can give up, which turns up the rest", async (ann) => {
  const game = await ann.deal();
  await game.match(0);
  const end = await game.act("resignation");
  deepEqual([end.board("outcome"), end.cards("hidden")], ["lost", []]);
  match((await game.pick(game.extra)).line, /Given up, with 1 of 12 pairs/);
});

siteTest("a new game is untouched by the pause of the last", async (ann, { clock }) => {
  await (await ann.deal()).show(0, 1);
  const next = await ann.deal();
  await next.pick(0);
  clock.advance(5000);
  deepEqual((await next.page()).cards("up"), [0]);
});

siteTest(
  "a malformed pick gets a 422 that names the cause, and changes nothing",
  async (ann, site) => {
    const game = await ann.deal();
    for (
      const fields of [{}, { card: "x" }, { card: -1 }, { card: 25 }, { card: 1.5 }, {
        card: 1,
        turn: "x",
      }]
    ) {
      for (
        const answer of [
          await game.act("flips", fields),
          await ann.post(`${game.path}/flips`, fields),
        ]
      ) {
        equal(answer.status, 422);
        match(answer.alert, /whole number from 0 to|Pick a card/);
        equal(answer.cards("hidden").length, 25);
      }
    }
    deepEqual((await site.stored(game.id)).log, []);
  },
);

siteTest(
  "an unfinished game is kept for 30 days after its last move, a finished one for a year after its last use",
  async (ann, { clock }) => {
    const [open, done, unused] = [await ann.deal(), await ann.deal(), await ann.deal()];
    for (const game of [done, unused]) await game.act("resignation");
    clock.advance(30 * DAY);
    equal((await open.page()).status, 200);
    clock.advance(DAY);
    const gone = await open.page();
    deepEqual([gone.status, gone.one("main a").getAttribute("href")], [404, "/"]);
    equal((await done.page()).status, 200);
    clock.advance(340 * DAY);
    deepEqual([(await done.page()).status, (await unused.page()).status], [200, 404]);
  },
);

Deno.test("a restart resumes the game mid-turn, and the home page offers it", async () => {
  const folder = await Deno.makeTempDir();
  const path = `${folder}/games.db`;
  const before = await openSite({ path });
  const ann = before.visitor();
  const game = await ann.deal();
  await game.pick(7);
  await before[Symbol.asyncDispose]();
  {
    await using after = ann.site = await openSite({ path });
    ok((await ann.get("/")).one(`a[href="${game.path}"]`));
    deepEqual((await game.page()).cards("up"), [7]);
    equal((await after.visitor().get("/")).one(".resume"), null);
  }
  await Deno.remove(folder, { recursive: true });
});

siteTest(
  "the home page offers a game that was begun before those that were only looked at",
  async (ann, site) => {
    const games = [];
    for (let deals = 0; deals < 3; deals++) games.push(await ann.deal()), site.clock.advance(1000);
    await games[0].pick(0);
    const offered = (await ann.get("/")).all(".resume a").map(({ attrs }) => attrs.href);
    deepEqual(offered, [games[0].path]);
  },
);
