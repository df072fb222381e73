import { deepEqual, equal, match, ok } from "node:assert/strict";
import { siteTest } from "@/tests/support/site.ts";

const FOUR = { mode: "custom", pairs: 4 };
const oneAtATime = (cards) => cards.toSorted((one, other) => one - other);

siteTest("with faces up every card is open, and a turn still chooses two", async (ann) => {
  const game = await ann.deal({ ...FOUR, faces: "up" });
  const dealt = await game.page();
  equal(dealt.all("[data-state=open][data-face]:not([aria-disabled])").length, 8);
  const [first, second] = game.pairs[0];
  deepEqual((await game.pick(first)).cards("up"), [first]);
  equal((await game.pick(second)).phase, "pause");
  const found = await game.tick();
  deepEqual([found.cards("matched"), found.cards("open").length], [oneAtATime([first, second]), 6]);
  equal((await game.miss(1)).cards("open").length, 6);
});

siteTest("a card that stays up is open once turned, and can be picked again", async (ann) => {
  const game = await ann.deal({ ...FOUR, faces: "stay" });
  equal((await game.page()).cards("hidden").length, 8);
  deepEqual((await game.miss()).cards("open"), oneAtATime([game.pairs[0][0], game.pairs[1][0]]));
  deepEqual((await game.match(0)).cards("open"), [game.pairs[1][0]]);
});

siteTest("a preview leaves no card staying up, and a lobby shows no face", async (ann, site) => {
  const game = await ann.deal({ ...FOUR, faces: "stay", preview: 1 });
  await game.act("start");
  site.clock.advance(1000);
  equal((await game.page()).cards("hidden").length, 8);
  const room = await ann.deal({ ...FOUR, faces: "up", online: "on" });
  equal((await room.page()).all("[data-face]").length, 0);
});

siteTest("even the easy computer takes every pair that shows", async (ann) => {
  const game = await ann.deal({ ...FOUR, faces: "up", computers: 1, level: "easy" });
  let board = await game.miss();
  for (let ticks = 0; ticks < 12; ticks++) board = await game.tick();
  deepEqual([board.phase, board.scores()], ["over", [0, 4]]);
});

for (const faces of ["stay", "up"]) {
  siteTest(`with faces=${faces} there is no par, slip, luck or record`, async (ann) => {
    const game = await ann.deal({ ...FOUR, faces });
    await game.miss();
    await game.miss();
    equal((await game.clear()).board("outcome"), "won");
    const review = (await game.page("/replay")).one("#review");
    deepEqual(Object.keys(review.attrs), ["id", "class"]);
    ok(!/\bpar\b|slip|lucky/i.test(review.structuredText));
    const me = (await ann.get("/me")).says("main");
    ok(me.includes("History") && !/Best results|Progress/.test(me));
  });
}

siteTest("a wrong value for the faces names the choices", async (ann) => {
  const answer = await ann.post("/games", { faces: "sideways" });
  equal(answer.status, 422);
  match(answer.alert, /down, stay,? or up/);
});
