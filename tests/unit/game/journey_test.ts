import { deepEqual, equal, ok } from "node:assert/strict";
import { JOURNEY, levelOptions } from "@/features/journey/levels.ts";
import { starsOf, withStars } from "@/features/journey/stars.ts";
import { cardCount, MODES } from "@/game/options.ts";
import { MEMORIES, starShares } from "@/tests/support/climb.ts";
import { LAND_NAMES, LEVELS_IN_A_LAND } from "@/views/journey/lands.ts";

const levels = JOURNEY.map((_, index) => levelOptions(index + 1));

Deno.test("stars come from slips: none, at most one in four pairs, or any number", () => {
  const stars = (pairs, slips, cleared = true) => starsOf({ cleared, tallies: [{ pairs, slips }] });
  deepEqual([0, 1, 2, 3].map((slips) => stars(8, slips)), [3, 2, 2, 1]);
  deepEqual([stars(3, 1), stars(4, 1), stars(7, 2), stars(8, 0, false)], [1, 2, 1, 0]);
});

Deno.test("the best stars stay, and no level is skipped", () => {
  deepEqual(withStars([3, 1], 2, 2), [3, 2]);
  deepEqual(withStars([3, 1], 1, 2), [3, 1]);
  deepEqual(withStars([3, 1], 3, 1), [3, 1, 1]);
  deepEqual(withStars([3, 1], 3, 0), [3, 1]);
  deepEqual(withStars([3, 1], 4, 3), [3, 1]);
});

Deno.test("the levels fill the map, and go from three pairs through every mode to four planes", () => {
  equal(levels.length, LAND_NAMES.length * LEVELS_IN_A_LAND);
  deepEqual([levels[0].pairs, levels.at(-1).planes], [3, 4]);
  deepEqual(new Set(levels.slice(0, 10).map(({ mode }) => mode)), new Set(MODES));
});

// Each miss of a perfect memory turns up two new cards, so it has at most one for every two cards.
Deno.test("no turn limit is below what a perfect memory needs on the worst deal", () => {
  for (const [index, options] of levels.entries()) {
    const worst = options.pairs + (options.preview ? 0 : cardCount(options) >> 1);
    ok(options.turns === 0 || options.turns >= worst, `level ${index + 1}`);
    equal(starShares(options, MEMORIES.perfect, 20)[3], 1, `level ${index + 1}`);
  }
});

// With so few games a share is only good to a few points; `scripts/climb.ts` is exact enough.
Deno.test("a fading memory's chance of three stars falls, with no cliff", () => {
  const chances = levels.map((options) => starShares(options, MEMORIES.good, 400)[3]);
  ok(chances[0] > 0.9 && chances.at(-1) < 0.1);
  for (let at = 1; at < chances.length; at++) {
    const drop = chances[at - 1] - chances[at];
    ok(drop > -0.07 && drop < 0.12, `level ${at + 1}`);
    ok(at < 5 || chances[at] < chances[at - 5], `level ${at + 1}`);
  }
});
