import { deepEqual, equal, match, ok } from "node:assert/strict";
import { siteTest } from "@/tests/support/site.ts";

async function finished(ann) {
  const game = await ann.deal({ mode: "custom", pairs: 3 });
  const [a, b, c] = game.pairs;
  await game.turn(a[0], b[0]);
  await game.turn(a[1], c[0]);
  await game.turn(b[0], b[1]);
  await game.turn(...a);
  return { game, end: await game.turn(...c) };
}

siteTest("there is no replay before the end, not even in the last pause", async (ann) => {
  const game = await ann.deal({ pairs: 2 });
  await game.match(0);
  await game.show(...game.pairs[1]);
  equal((await game.page("/replay")).status, 404);
  await game.tick();
  equal((await game.page("/replay")).status, 200);
});

siteTest("the end sums the game up in one line and links to the replay", async (ann) => {
  const { game, end } = await finished(ann);
  equal(end.says(".ending p"), "Well played.");
  ok(end.one(`a[href="${game.path}/replay"]`));
});

siteTest("each step has its own address, and links to the steps either side", async (ann) => {
  const { game } = await finished(ann);
  const step = (move) => game.page(`/replay?move=${move}`);
  deepEqual((await step(0)).cards("up"), []);
  deepEqual((await step(1)).cards("up"), [game.pairs[0][0]]);
  const seventh = await step(7);
  deepEqual([seventh.cards("matched").length, seventh.scores()], [2, [1]]);
  deepEqual(["#previous", "#next"].map((id) => seventh.one(id).attrs.href.at(-1)), ["6", "8"]);
  equal((await step(99)).says(".steps span"), "The end");
});

siteTest("a slip shows where the partner had been seen", async (ann) => {
  const { game } = await finished(ann);
  const slip = await game.page("/replay?move=4");
  match(slip.line, /A slip: its partner showed in turn 1, at row \d, column \d/);
  equal(Number(slip.one(".hint").getAttribute("data-card")), game.pairs[0][0]);
});

siteTest(
  "the review counts slips and luck, sets par beside the turns, and charts them",
  async (ann) => {
    const page = await (await finished(ann)).game.page("/replay");
    const { attrs } = page.one("#review");
    deepEqual([attrs["data-slips"], attrs["data-lucky"]], ["1", "1"]);
    ok(Math.abs(attrs["data-par"] - 13 / 3) < 1e-9);
    deepEqual(page.all(".moments a").map((link) => link.attrs.href.split("=")[1]), ["4", "6"]);
    deepEqual(page.all(".bars dd").map(({ text }) => text), ["5", "4.3"]);
    match(page.says("#legend"), /turns 3, 4, and 5/);
  },
);

siteTest("a game given up before any pick has a replay too", async (ann) => {
  const game = await ann.deal({ mode: "memorama" });
  await game.act("resignation");
  equal((await game.page("/replay")).says(".steps span"), "Pick 0 of 0");
});

siteTest("the step after the last pick shows the result", async (ann) => {
  const game = await ann.deal({ mode: "custom", pairs: 2, names: "Ann, Ben" });
  await game.clear();
  const end = await ann.get((await game.page("/replay")).one("#last").attrs.href);
  deepEqual([end.cards("matched").length, end.scores()], [4, [2, 0]]);
  match(end.line, /Ann wins/);
});
