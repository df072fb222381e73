import { deepEqual, equal, match, ok } from "node:assert/strict";
import { siteTest } from "@/tests/support/site.ts";

const faces = (answer) => answer.all(".strip bdi").map((name) => name.text);

siteTest("Memory 3D deals 8 pairs on 2 planes for 2 players, and shows one plane", async (ann) => {
  const game = await ann.deal({ mode: "3d" });
  const [first, second] = [await game.page(), await game.page("?plane=2")];
  deepEqual([first.cards("hidden"), second.cards("hidden")[0]], [[0, 1, 2, 3, 4, 5, 6, 7], 8]);
  deepEqual([first.says(".planes > span"), first.card(0).text], ["Plane 1 of 2", "?"]);
  deepEqual([first.scores(), game.options.deck], [[0, 0], "adventure"]);
  equal(first.one("#plane-2").getAttribute("href"), `${game.path}?plane=2`);
  equal((await game.page("?plane=9")).board("plane"), "2");
});

siteTest("a first pick stays open across planes, and both picks show in the pause", async (ann) => {
  const game = await ann.deal({ mode: "3d" });
  const first = (await game.pick(1)).card(1).getAttribute("data-face");
  const elsewhere = await game.page("?plane=2");
  deepEqual([elsewhere.phase, elsewhere.board("turn"), faces(elsewhere)], ["second", "1", [first]]);
  const pause = await game.pick(9);
  equal(pause.board("plane"), "2");
  deepEqual(faces(pause), [first, pause.card(9).getAttribute("data-face")]);
});

siteTest("an answer shows the plane that is asked for, also by way of the page", async (ann) => {
  const game = await ann.deal({ mode: "3d" });
  equal((await game.pick(9, { plane: 1 })).board("plane"), "1");
  equal((await ann.post(`${game.path}/flips`, { card: 10 })).location, `${game.path}?plane=2`);
  equal((await game.tick({ plane: 1 })).board("plane"), "1");
});

siteTest("a pair can span two planes", async (ann) => {
  const game = await ann.deal({ mode: "3d", pairs: 20, planes: 4 });
  const spanning = game.pairs.findIndex(([one, other]) => Math.abs(one - other) >= 10);
  deepEqual((await game.match(spanning)).scores(), [1, 0]);
});

siteTest("each card's place and who claimed each pair can be switched during play", async (ann) => {
  const game = await ann.deal({ mode: "3d", names: "Ann, Ben" });
  const [card] = game.pairs[0];
  const look = async () => (await game.page(`?plane=${card < 8 ? 1 : 2}`)).card(card);
  await game.match(0);
  match((await look()).getAttribute("aria-label"), /matched by Ann/);
  equal((await look()).querySelector("small"), null);
  await ann.post("/preferences", { places: "on", claims: "off" });
  equal((await look()).text, `${card % 8 + 1}/${card < 8 ? 1 : 2}/2`);
  equal((await (await ann.deal()).page()).one("#board small"), null);
});

siteTest("a typed place is on the plane shown, in a game that mixes the modes", async (ann) => {
  const game = await ann.deal({ mode: "memorama", planes: 2, preview: 0, players: 2 });
  deepEqual((await game.act("flips", { at: "2 1", plane: 2 })).cards("up"), [12]);
});

siteTest(
  "players on one device take turns by name, and the next starts the rematch",
  async (ann) => {
    const game = await ann.deal({ mode: "custom", pairs: 3, names: "Ann\n\n Ben ,Cem" });
    const passed = await game.miss();
    deepEqual([passed.board("active"), passed.says("#scores [aria-current] span")], ["2", "Ben"]);
    match(passed.line, /Ben’s turn/);
    const end = await game.clear();
    deepEqual([end.board("outcome"), end.scores()], ["won", [0, 3, 0]]);
    match(end.line, /Ben wins with 3 pairs/);
    const rematch = await (await ann.deal({}, `${game.path}/rematch`)).page();
    deepEqual([rematch.board("active"), rematch.scores()], ["2", [0, 0, 0]]);
  },
);

siteTest("equal best scores tie, also when the turn limit ends the game", async (ann) => {
  const game = await ann.deal({ mode: "custom", players: 2, turns: 3 });
  await game.match(0);
  await game.miss(1);
  const end = await game.match(1);
  equal(end.board("outcome"), "tie");
  ok(end.line.includes("Player 1 and Player 2"));
});
