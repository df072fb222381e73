import * as fc from "fast-check";
import { deepEqual, ok } from "node:assert/strict";
import { splitIntoRounds } from "@/features/classes/rounds.ts";

const pairsWith = (backs) =>
  backs.map((back, at) => [{ text: `word ${at}` }, { text: `back ${back}` }]);
const sizes = (count, size) =>
  splitIntoRounds(pairsWith([...Array(count).keys()]), size).map(({ length }) => length);

Deno.test("rounds are full, and a last pair is never left by itself", () => {
  deepEqual([sizes(12, 6), sizes(14, 6), sizes(13, 6), sizes(5, 2), sizes(3, 6)], [
    [6, 6],
    [6, 6, 2],
    [6, 5, 2],
    [2, 3],
    [3],
  ]);
});

Deno.test("every pair is in exactly one round, and no round has fewer than two", () =>
  fc.assert(
    fc.property(
      fc.array(fc.nat(20), { minLength: 2, maxLength: 60 }),
      fc.integer({ min: 2, max: 12 }),
      (backs, size) => {
        const pairs = pairsWith(backs);
        const rounds = splitIntoRounds(pairs, size);
        deepEqual([rounds.flat().length, new Set(rounds.flat())], [pairs.length, new Set(pairs)]);
        ok(rounds.every(({ length }) => length >= 2 && length <= Math.max(size, 3)));
      },
    ),
    { seed: 2026, numRuns: 200 },
  ));

Deno.test("pairs that share a text are parted whenever full rounds allow it", () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 6 }),
      fc.integer({ min: 2, max: 6 }),
      fc.array(fc.nat(3), { minLength: 6 }),
      (count, size, starts) => {
        // Made round by round, so that a split with no clash is known to exist.
        const backs = starts.slice(0, count).flatMap((start) =>
          Array.from({ length: size }, (_, at) => start + at)
        ).sort();
        const clashes = (round) => round.length - new Set(round.map(([, { text }]) => text)).size;
        deepEqual(splitIntoRounds(pairsWith(backs), size).map(clashes), Array(count).fill(0));
      },
    ),
    { seed: 2026, numRuns: 200 },
  ));
