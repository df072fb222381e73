import { deepEqual, equal, match } from "node:assert/strict";
import { joinAs } from "@/tests/support/classroom.ts";
import { siteTest } from "@/tests/support/site.ts";

async function won(ann, misses, fields) {
  const game = await ann.deal({ mode: "custom", pairs: 3, ...fields });
  for (let miss = 0; miss < misses; miss++) await game.miss();
  await game.clear();
  return game;
}

const bestOf = async (game) => (await game.page()).says("#best");

siteTest("the end says when a game beats the best of its set-up", async (ann, site) => {
  equal(await bestOf(await won(ann, 2)), undefined);
  const better = await won(ann, 1);
  match(await bestOf(better), /New best!.*5 turns/);
  match((await better.page()).line, /New best!/);
  equal(await bestOf(await won(ann, 1)), undefined);
  equal(await bestOf(await won(ann, 0, { pairs: 4 })), undefined);
  equal((await site.visitor().get(better.path)).one("#best"), null);
});

siteTest("a game with help, faces showing or no scores is no best", async (ann) => {
  await won(ann, 2);
  for (const fields of [{ help: "some" }, { faces: "up" }, { scoring: "off" }]) {
    equal(await bestOf(await won(ann, 0, fields)), undefined);
  }
});

siteTest("a pupil's round, which sets no record, is no best", async (ann, site) => {
  await won(ann, 2);
  const set = await site.visitor().create("/assignments", { deck: "emoji", pairs: 3 });
  const round = await joinAs(ann, set, "Ann");
  await round.clear();
  equal(await bestOf(round), undefined);
});

siteTest(
  "a clock shows by preference, from the first pick, and never without scores",
  async (ann, site) => {
    const game = await ann.deal({ mode: "custom" });
    const clock = async (shown = game) => (await shown.page()).says("#stopwatch");
    equal(await clock(), undefined);
    await ann.post("/preferences", { timer: "on" });
    await site.clock.advance(5000);
    await game.pick(0);
    await site.clock.advance(65_000);
    deepEqual([await clock(), await clock(await ann.deal({ scoring: "off" }))], [
      "1:05",
      undefined,
    ]);
  },
);
