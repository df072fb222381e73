import { deepEqual, equal, ok } from "node:assert/strict";
import { dealFrom } from "@/game/deal.ts";
import { layoutOf } from "@/game/layout.ts";
import { defaultOptions } from "@/game/modes.ts";
import { shuffled } from "@/game/random.ts";
import { secureRandom } from "@/host/platform.ts";
import { seeded } from "@/tests/support/fakes.ts";

const options = (pairs, extra = false) => ({ ...defaultOptions("custom"), pairs, extra });
const words = (...pairs) => pairs.map((pair) => pair.split("=").map((text) => ({ text })));

// Chi-squared within five standard deviations of its mean.
function isUniform(outcomes, draw) {
  const [counts, each] = [new Map(), 100];
  for (let round = 0; round < outcomes * each; round++) {
    const outcome = String(draw());
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  const chi = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  return counts.size === outcomes && chi < outcomes - 1 + 5 * Math.sqrt(2 * (outcomes - 1));
}

Deno.test("every choice of faces, extra card and places is equally likely", () => {
  const [deck, random] = [words("A", "B", "C", "D"), seeded(7)];
  const faces = ({ pairs, cards }) => cards.map((card) => pairs[card >> 1][0].text);
  // 6 choices of two pairs, 2 of the extra card, and 5!/(2!·2!) layouts.
  ok(isUniform(6 * 2 * 30, () => faces(dealFrom(deck, options(2, true), random))));
});

Deno.test("the same test of uniformity fails a biased shuffle", () => {
  const random = seeded(7);
  const swapWithAny = (items) => {
    for (const at of items.keys()) {
      const other = random(items.length);
      [items[at], items[other]] = [items[other], items[at]];
    }
    return items;
  };
  ok(isUniform(120, () => shuffled([1, 2, 3, 4, 5], random)));
  ok(!isUniform(120, () => swapWithAny([1, 2, 3, 4, 5])));
});

Deno.test("the server's own randomness reaches every number below the bound, and no other", () => {
  const drawn = new Set(Array.from({ length: 5000 }, () => secureRandom(7)));
  deepEqual([...drawn].sort(), [0, 1, 2, 3, 4, 5, 6]);
});

Deno.test("cards that read the same are never dealt in different pairs", () => {
  const deck = words("big=groß", "large=Groß", "gift=Geschenk", "poison=Gift", "old=alt");
  for (let seed = 0; seed < 200; seed++) {
    const texts = dealFrom(deck, options(3), seeded(seed)).pairs.flat().map(({ text }) => text);
    equal(new Set(texts.map((text) => text.toLowerCase())).size, 6);
  }
});

Deno.test("a deal is full even when one pair rules out two others", () => {
  for (let seed = 0; seed < 50; seed++) {
    equal(dealFrom(words("a=b", "c=d", "b=c"), options(2), seeded(seed)).pairs.length, 2);
  }
});

Deno.test("every number of cards gets a near square, and a full rectangle where one is near", () => {
  const shape = (pairs, extra) => {
    const { columns, rows } = layoutOf({ pairs, extra, planes: 1 });
    return [columns, rows];
  };
  deepEqual([shape(2), shape(3), shape(4), shape(6)], [[2, 2], [3, 2], [4, 2], [4, 3]]);
  deepEqual([shape(12), shape(12, true), shape(50)], [[6, 4], [5, 5], [10, 10]]);
  for (let cards = 4; cards <= 201; cards++) {
    const [columns, rows] = shape(cards >> 1, cards % 2 === 1);
    ok(columns >= Math.min(rows, 14) && columns - rows <= 3 && columns <= 14, `${cards} cards`);
  }
});
