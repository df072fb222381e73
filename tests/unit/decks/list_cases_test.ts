import { deepEqual } from "node:assert/strict";
import expected from "@/tests/fixtures/lists/expected.json" with { type: "json" };
import { decodeList, readList } from "./list_support.ts";

function read(name: string) {
  const text = decodeList(
    Deno.readFileSync(new URL(`../../fixtures/lists/${name}`, import.meta.url)),
  );
  return typeof text === "string" ? readList(text) : text;
}

for (const [name, meant] of Object.entries(expected)) {
  if (!("pairs" in meant)) continue;
  Deno.test(`${name} gives its pairs with no option set`, () => {
    const reading = read(name);
    deepEqual("pairs" in reading ? reading.pairs : reading, meant.pairs);
  });
}

Deno.test("one pair is too few for a deck", () => {
  deepEqual(read("one-pair.txt"), { refused: "too-few" });
});

for (
  const [name, notes] of Object.entries({
    "clean.csv": [],
    "repeats.csv": [{ line: 4, code: "repeat", of: 1 }, { line: 5, code: "one-side" }],
    "title-and-header.csv": [{ line: 1, code: "title" }, { line: 3, code: "header" }],
    "headings-and-commas.csv": [{ line: 1, code: "heading" }, { line: 5, code: "heading" }],
    "typed-dashes.txt": [{ line: 1, code: "numbering" }],
    "anki-notes.txt": [
      ...[1, 2, 3, 4, 5, 6].map((line) => ({ line, code: "setting" })),
      { line: 7, code: "markup" },
    ],
  })
) {
  Deno.test(`${name} tells by line what was dropped or guessed`, () => {
    const reading = read(name);
    deepEqual("notes" in reading && reading.notes, notes);
  });
}
