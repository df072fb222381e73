import { deepEqual, equal, match, ok } from "node:assert/strict";
import { seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";

siteTest("alone against the computer it is your turn, unless you gave a name", async (ann) => {
  for (const [names, told] of [["", /^Your turn/], ["Ann", /^Ann’s turn/]]) {
    const game = await ann.deal({ mode: "custom", computers: 1, names, animals: "rabbit" });
    match((await game.page()).line, told);
  }
});

siteTest("each of a computer's picks is shown, a second after the last", async (ann, { clock }) => {
  const game = await ann.deal({ computers: 1, pause: 0.2 });
  equal((await game.miss()).board("active"), "2");
  match((await game.pick(0)).line, /not your turn/);
  const seen = [];
  for (let step = 0; step < 3; step++) {
    const before = clock.now();
    const board = await game.tick({ now: "on" });
    seen.push([clock.now() - before, board.cards("up").length]);
  }
  deepEqual(seen, [[1000, 1], [1000, 2], [1000, 0]]);
});

siteTest(
  "without a script, Continue has the focus and shows one pick, however late",
  async (ann, { clock }) => {
    const game = await ann.deal({ computers: 7 });
    await game.miss();
    clock.advance(60_000);
    equal((await game.page()).says("[autofocus]"), "Continue");
    await ann.post(`${game.path}/ticks`);
    equal((await game.page()).cards("up").length, 1);
  },
);

siteTest("the board follows a computer from plane to plane", async (ann) => {
  const game = await ann.deal({ mode: "3d", players: 1, computers: 1, pairs: 30, planes: 10 });
  ok(!(await game.miss()).one("[hx-post$=ticks]").getAttribute("hx-vals").includes("plane"));
  equal((await game.tick()).cards("up").length, 1);
});

siteTest("after a preview the perfect player clears the board", async (ann) => {
  const game = await ann.deal({ mode: "memorama", computers: 1, level: "perfect" });
  await game.act("start");
  await game.tick({ now: "on" });
  let board = await game.miss();
  while (board.phase !== "over") board = await game.tick();
  deepEqual(board.scores(), [0, 8]);
  equal(board.one(".confetti"), null);
});

siteTest("in a room, ticks from every screen make one pick", async (_, site) => {
  const [ann, ben] = await seated(site, { players: 2, computers: 1 }, "Ben");
  await ann.miss();
  await ben.miss();
  site.clock.advance(1000);
  await Promise.all([ann.act("ticks"), ben.act("ticks")]);
  equal((await ann.page()).cards("up").length, 1);
});

siteTest("the keen players' page starts a game against each level in one press", async (ann) => {
  const form = (await ann.get("/for/players")).one(".levels");
  const fields = Object.fromEntries(
    form.querySelectorAll("input").map(({ attrs }) => [attrs.name, attrs.value]),
  );
  const levels = form.querySelectorAll("button").map(({ attrs }) => attrs.value);
  equal(levels.length, 4);
  for (const level of levels) {
    const { options } = await ann.deal({ ...fields, level });
    ok(options.level === level && options.computers === 1 && options.players === 1);
  }
});
