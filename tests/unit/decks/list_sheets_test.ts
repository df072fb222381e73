import { deepEqual, equal } from "node:assert/strict";
import type { Sheet } from "@/decks/import/imported.ts";
import { readSource } from "@/decks/list/source.ts";
import { asked, drawn, read } from "./list_support.ts";

function sheet(name: string, drawing: string): Sheet {
  return { name, rows: drawing.split("/").map((row) => row.split("|")) };
}

const PETS = sheet("Pets", "dog|Hund/cat|Katze");
const FARM = sheet("Farm", "cow|Kuh/pig|Schwein/hen|Huhn");

Deno.test("a table is found below a title and beside empty columns", () => {
  const reading = read({
    sheets: [sheet("A", "|Week 3//|English|German/|big, large|groß/|cat|Katze")],
  });
  equal(drawn(reading.pairs), "big, large→groß / cat→Katze");
  deepEqual(reading.notes, [{ line: 1, code: "title" }, { line: 3, code: "header" }]);
  deepEqual([reading.title, reading.doubts], ["Week 3", []]);
});

Deno.test("a sheet of one column is read as lines", () => {
  equal(
    drawn(read({ sheets: [sheet("A", "|dog = Hund/|cat = Katze")] }).pairs),
    "dog→Hund / cat→Katze",
  );
});

Deno.test("empty sheets and remarks are passed over with no doubt", () => {
  const reading = read({ sheets: [sheet("Empty", ""), sheet("About", "By Ada/For 3b"), PETS] });
  deepEqual([reading.sheet, reading.doubts], ["Pets", []]);
});

Deno.test("of two lists the longer is read, and the other offered", () => {
  deepEqual(asked(read({ sheets: [PETS, FARM] })), ["sheet: Farm, Pets, all"]);
});

Deno.test("a sheet is chosen by name or number, and must be there", () => {
  const source = { sheets: [PETS, FARM] };
  for (const sheet of ["Pets", 1, "1"]) equal(read(source, { sheet }).sheet, "Pets");
  for (const sheet of ["Zoo", 0, 3]) {
    deepEqual(readSource(source, { sheet }), { refused: "no-sheet" });
  }
  deepEqual(readSource({ sheets: [] }, {}), { refused: "empty" });
});
