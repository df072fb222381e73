import { deepEqual, equal, ok } from "node:assert/strict";
import { hintsFor } from "@/game/help/hints.ts";
import { finalTable } from "@/game/table.ts";
import { dealt } from "@/tests/support/drawn.ts";
import { childsShare } from "@/tests/support/even.ts";

const TARGETS = { medium: [40, 60], hard: [40, 60], perfect: [35, 100] };

for (const [level, [least, most]] of Object.entries(TARGETS)) {
  Deno.test(`in an even game a child wins ${least} to ${most}% against ${level}`, () => {
    for (const pairs of [8, 12]) {
      const share = childsShare({ level, pairs, help: "even", series: 25, games: 20 });
      ok(share >= least && share <= most, `${share}% at ${pairs} pairs`);
    }
  });
}

Deno.test("even help gives a hint as often as its chance says", () => {
  const game = dealt("A B / B A");
  const hinted = (chance) => {
    const seats = [{ ...game.seats[0], help: "even", chance }];
    const games = Array.from({ length: 1000 }, (_, id) => ({ ...game, seats, id: `game${id}` }));
    return games.filter((each) => hintsFor(each, finalTable(each)).length > 0).length;
  };
  deepEqual([hinted(0), hinted(100)], [0, 1000]);
  equal(Math.round(hinted(30) / 100), 3);
});
