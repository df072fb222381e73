import * as fc from "fast-check";
import { deepEqual, equal, ok } from "node:assert/strict";
import { pairsCsv } from "@/decks/list/export.ts";
import { decodeList, readList } from "./list_support.ts";

const RUNS = { seed: 2024, numRuns: 400 };

const piece = fc.oneof(
  fc.constantFrom(...`,;|\t"'=-+@:#*\\ \n\r\0\ud800\u0301`),
  fc.constantFrom(
    "Term",
    "Front",
    "Back",
    "dog",
    "1. ",
    "- ",
    "# ",
    "**",
    " - ",
    "::",
    "07",
    "1/2",
  ),
  fc.constantFrom(
    "#html:true\n",
    "sep=;\n",
    "<b>",
    "&amp;",
    "&#1;",
    "|---|",
    "```",
    '"Front","Back"',
  ),
  fc.string({ unit: "binary", maxLength: 2 }),
);
const side = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(""));
const rows = fc.array(fc.array(side, { minLength: 1, maxLength: 3 }), { minLength: 2 });
const text = fc.tuple(rows, fc.constantFrom(",", ";", "\t", "|", " - ", "=", "//"))
  .map(([rows, separator]) => rows.map((cells) => cells.join(separator)).join("\n"));
const json = fc.array(fc.tuple(side, side), { minLength: 2 })
  .map((pairs) => JSON.stringify({ title: "A deck", pairs }));
const choices = fc.record({
  separator: fc.oneof(piece, fc.constantFrom("tab", "none", "space", "constructor")),
  front: fc.integer({ min: -1, max: 4 }),
  back: fc.integer({ min: 1, max: 3 }),
  header: fc.boolean(),
}, { requiredKeys: [] });

function pairsIn(file: string) {
  const reading = readList(decodeList(new TextEncoder().encode(file)) as string);
  return "pairs" in reading ? reading.pairs : reading;
}

Deno.test("any bytes are read or refused", () => {
  return fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
      const decoded = decodeList(bytes);
      if (typeof decoded === "string") readList(decoded);
    }),
    RUNS,
  );
});

Deno.test("any text with any choices is refused or gives distinct, tidy pairs", () => {
  return fc.assert(
    fc.property(text, choices, (text, choices) => {
      const reading = readList(text, choices);
      if ("refused" in reading) return;
      equal(new Set(reading.pairs.map((pair) => pair.join("\n"))).size, reading.pairs.length);
      for (const side of reading.pairs.flat()) {
        ok(/^\S+( \S+)*$/.test(side) && !/\p{Cc}/u.test(side));
      }
    }),
    RUNS,
  );
});

Deno.test("a reading's own choices give the same reading", () => {
  return fc.assert(
    fc.property(fc.oneof(text, json), (text) => {
      const reading = readList(text);
      if ("refused" in reading) return;
      const { separator, front, back, header } = reading;
      deepEqual(readList(text, { separator, front, back, header, wrapped: false }), {
        ...reading,
        doubts: [],
      });
    }),
    RUNS,
  );
});

Deno.test("both exports read back as the same pairs", () => {
  return fc.assert(
    fc.property(fc.oneof(text, json), (text) => {
      const reading = readList(text);
      if ("refused" in reading) return;
      deepEqual(pairsIn(pairsCsv(reading.pairs)), reading.pairs);
      deepEqual(pairsIn(JSON.stringify({ title: "", pairs: reading.pairs })), reading.pairs);
    }),
    RUNS,
  );
});

Deno.test("a CSV export has a mark, CRLF and nothing that a spreadsheet would rewrite", () => {
  const pairs: [string, string][] = [["Front", "Back"], ["=1+1", '"a", b'], ["1/2", "'=x"]];
  const lines = ['"Front","Back"', '"Front","Back"', `"'=1+1","""a"", b"`, `"'1/2","''=x"`];
  equal(pairsCsv(pairs), `\ufeff${lines.join("\r\n")}\r\n`);
  deepEqual(pairsIn(pairsCsv(pairs)), pairs);
});

Deno.test("an export that a spreadsheet saved again loses its apostrophes", () => {
  deepEqual(pairsIn("Front;Back\r\n'=1+1;2\r\n'tis;it is"), [["=1+1", "2"], ["'tis", "it is"]]);
});

Deno.test("an export guards every number but a plain whole one", () => {
  const guarded = (side: string) => pairsCsv([[side, "x"]]).includes(`"'${side}"`);
  const rewritten = ["1.50", "1,5", "1e5", "50%", "12:30", "TRUE", "007", "1234567890123456789"];
  deepEqual(rewritten.filter((side) => !guarded(side)), []);
  deepEqual(["0", "12", "3 dogs", "true love"].filter(guarded), []);
});
