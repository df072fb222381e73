import * as fc from "fast-check";
import { deepEqual, equal, ok } from "node:assert/strict";
import type { Source } from "@/decks/import/imported.ts";
import { readSource } from "@/decks/list/source.ts";
import { read } from "./list_support.ts";

const RUNS = { seed: 2025, numRuns: 150 };

const cell = fc.oneof(
  fc.constantFrom(
    "",
    " ",
    "English",
    "German",
    "id",
    "7",
    "a = b",
    "a,b",
    "?",
    "{{c1::x}} y",
    "狗",
  ),
  fc.string({ unit: "grapheme", maxLength: 4 }),
);
const lead = fc.constantFrom("", "", "  ", "Q: ", "A: ", "START\n", "END\n", "\n", "?\n", "1. ");
const key = fc.constantFrom("word", "meaning", "title", "pairs", "cards", "x", "__proto__", "0");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    cell,
    fc.integer(),
    fc.constant(null),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.dictionary(key, tie("value"), { maxKeys: 4 }),
  ),
}));
const rows = fc.array(fc.array(cell, { maxLength: 9 }), { maxLength: 8 });
const bytes = fc.array(fc.oneof(fc.integer({ min: 128, max: 255 }), fc.constantFrom(10, 59, 97)), {
  minLength: 12,
  maxLength: 60,
});

const SOURCES: Record<string, fc.Arbitrary<Source>> = {
  "JSON": fc.array(value, { maxLength: 5 }).map((json) => ({ text: JSON.stringify(json) })),
  "stack of lines": fc.array(fc.tuple(lead, cell)).map((lines) => ({
    text: lines.map((line) => line.join("")).join("\n"),
  })),
  "workbook": fc.record({
    sheets: fc.array(fc.record({ name: fc.constantFrom("", "A", "2"), rows }), { maxLength: 3 }),
  }),
  "file in a code page": bytes.map((codes) => ({ base64: btoa(String.fromCharCode(...codes)) })),
};

for (const [kind, source] of Object.entries(SOURCES)) {
  Deno.test(`any ${kind} is refused, or gives tidy pairs and answers that do as they show`, () =>
    fc.assert(
      fc.property(source, fc.constantFrom(1, 2), (source, least) => {
        const reading = readSource(source, {}, least);
        if ("refused" in reading) return;
        ok(reading.pairs.length >= least);
        for (const side of reading.pairs.flat()) ok(/^\S+( \S+)*$/.test(side));
        for (const { about, answers } of reading.doubts) {
          ok(answers.length >= 2 && answers.length <= 4);
          for (const { choices, sample, chosen } of answers) {
            const { pairs, doubts } = read(source, choices, least);
            if (chosen) deepEqual(pairs, reading.pairs);
            ok(
              sample.length > 0 &&
                sample.every((shown) => pairs.some((pair) => pair.join() === shown.join())),
            );
            equal(doubts.some((doubt) => doubt.about === about), false);
          }
        }
      }),
      RUNS,
    ));
}

const words = fc.uniqueArray(fc.stringMatching(/^zq[a-z]{2,6}$/), { minLength: 4, maxLength: 20 });

Deno.test("the same pairs come from a sheet, JSON, labels and indents, with no doubt", () =>
  fc.assert(
    fc.property(words, (words) => {
      const pairs = words.map((word) => [word, `${word}ón`]);
      const lines = (write: (front: string, back: string) => string): string =>
        pairs.map(([front, back]) => write(front, back)).join("\n");
      const lists = [
        { sheets: [{ name: "A", rows: pairs }] },
        JSON.stringify(Object.fromEntries(pairs)),
        lines((word, meaning) => JSON.stringify({ meaning, word })),
        lines((front, back) => `Q: ${front}\nA: ${back}`),
        lines((front, back) => `${front}\n  ${back}`),
      ];
      for (const list of lists) {
        const reading = read(list);
        deepEqual([reading.pairs, reading.doubts], [pairs, []]);
      }
    }),
    { ...RUNS, numRuns: 40 },
  ));
