import { deepEqual } from "node:assert/strict";
import { docxLine, docxParts, docxTable } from "@/tests/support/office.ts";
import { rowsIn, sourceIn } from "@/tests/support/opened.ts";

const ROWS = [["spoon", "der Löffel"], ["fork", "die Gabel"], ["cup", "die Tasse"]];
const LINES = ROWS.map((row) => row.join(" - "));

const read = (...body: string[]) => sourceIn(docxParts(body.join("")));
const run = (text: string, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const cell = (text: string, properties = "") =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${docxLine(text)}</w:tc>`;

Deno.test("a DOCX's tables are sheets, named by the line above or by number", async () => {
  deepEqual(await read(docxLine("Kitchen"), docxTable(ROWS), docxTable([["cat", "Katze"]])), {
    sheets: [{ name: "Kitchen", rows: ROWS }, { name: "2", rows: [["cat", "Katze"]] }],
  });
});

Deno.test("a DOCX with no table gives its lines", async () => {
  deepEqual(await read(...LINES.map(docxLine)), { text: LINES.join("\n") });
});

Deno.test("a box for the pupil's name is not the list", async () => {
  deepEqual(await read(docxTable([["Name", "Date"]]), ...LINES.map(docxLine)), {
    text: LINES.join("\n"),
  });
});

Deno.test("a table with a whole pair in each cell gives lines", async () => {
  const cells = [["cat:Katze", "dog:Hund"], ["cow:Kuh", "hen:Huhn"], ["pig:Schwein", "ox:Ochse"]];
  deepEqual(await read(docxTable(cells)), { text: cells.flat().join("\n") });
});

Deno.test("a table whose cells only begin with a label stays a table", async () => {
  const rows = ROWS.map(([question, answer]) => [`Q: ${question}`, `A: ${answer}`]);
  deepEqual(await rowsIn(docxParts(docxTable(rows))), rows);
});

Deno.test("a line keeps tabs and raised digits, but not deleted or hidden text", async () => {
  const line = `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>${run("x")}
    ${run("2", '<w:vertAlign w:val="superscript"/>')}<w:r><w:tab/></w:r>
    <w:del>${run("cube")}</w:del><w:ins>${run("square")}</w:ins>${run("!", "<w:vanish/>")}
    <w:r><w:instrText>PAGE</w:instrText></w:r></w:p>`;
  deepEqual(await read(line), { text: "x²\tsquare" });
});

Deno.test("a DOCX's merged cells keep the columns in line", async () => {
  const rows = [
    cell("Title", '<w:gridSpan w:val="2"/>') + cell("1"),
    cell("cup", '<w:vMerge w:val="restart"/>') + cell("Tasse") + cell("2"),
    cell("", "<w:vMerge/>") + cell("Becher") + cell("3"),
  ];
  const table = `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl>`;
  deepEqual(await rowsIn(docxParts(table)), [
    ["Title", "", "1"],
    ["cup", "Tasse", "2"],
    ["cup", "Becher", "3"],
  ]);
});

Deno.test("a table inside a table is a sheet of its own", async () => {
  const frame = `<w:tbl><w:tr><w:tc>${docxTable(ROWS)}</w:tc></w:tr></w:tbl>`;
  deepEqual(await rowsIn(docxParts(frame)), ROWS);
});
