import { escapeUTF8 } from "entities";
import { deepEqual } from "node:assert/strict";
import { xlsx } from "@/tests/support/files.ts";
import { type Workbook, xlsxParts, xlsxRows } from "@/tests/support/office.ts";
import { rowsIn, sourceIn } from "@/tests/support/opened.ts";

const cell = (place: string, text: string) => `<c r="${place}" t="str"><v>${text}</v></c>`;
const sheet = (xml: string, book?: Workbook) => rowsIn(xlsxParts({ Words: xml }, book));

function formatted(value: number, format: string | number, properties?: string) {
  const id = typeof format === "number" ? format : 170;
  const styles = `<numFmts><numFmt numFmtId="170" formatCode="${escapeUTF8(String(format))}"/>
    </numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="${id}"/></cellXfs>`;
  return sheet(`<row><c s="1"><v>${value}</v></c></row>`, { styles, properties });
}

Deno.test("an XLSX gives its sheets in order, by name", async () => {
  const sheets = [
    { name: "Food & drink", rows: [["spoon", "der Löffel"], ["<b>", "猫"]] },
    { name: "Pets", rows: [["cat", "Katze"]] },
  ];
  deepEqual(await sourceIn(xlsx(sheets)), { sheets });
});

Deno.test("an XLSX's hidden and empty sheets are left out", async () => {
  const sheets = { Key: xlsxRows([["a", "b"]]), Empty: "", Words: xlsxRows([["c", "d"]]) };
  deepEqual(await sourceIn(xlsxParts(sheets, { hidden: ["Key"] })), {
    sheets: [{ name: "Words", rows: [["c", "d"]] }],
  });
});

Deno.test("an XLSX's numbers and dates are as their formats show them", async () => {
  const cases: [number, string | number, string][] = [
    [0.1 + 0.2, 0, "0.3"],
    [123456789012, "General", "123456789012"],
    [0.25, 9, "25%"],
    [0.75, 12, "3/4"],
    [7, "000", "007"],
    [3.5, '0.00 "kg"', "3.50 kg"],
    [1234.5, "[$-407]#,##0.00", "1.234,50"],
    [0.53125, 20, "12:45"],
    [45000, 14, "2023-03-15"],
    [45000, "dd/mm/yy", "15/03/23"],
    [45000, "[$-407]d/\\ mmmm\\ yyyy", "15. März 2023"],
    [45000.75, "[$-409]m/d h AM/PM", "3/15 6 PM"],
    [45000, "[$-40C]dddd", "mercredi"],
    [5, 200, "5"],
    [5, "0;0;0;0;0;[", "5"],
  ];
  for (const [value, format, shown] of cases) deepEqual(await formatted(value, format), [[shown]]);
});

Deno.test("a workbook may count its dates from 1904", async () => {
  deepEqual(await formatted(1, 14, '<workbookPr date1904="1"/>'), [["1904-01-02"]]);
});

Deno.test("an XLSX's formula gives its result, and an error gives nothing", async () => {
  const xml = `<row><c><f>7*8</f><v>56</v></c><c t="b"><v>1</v></c></row>
    <row><c t="str"><f>UPPER("a")</f><v>A</v></c><c t="e"><v>#DIV/0!</v></c></row>`;
  deepEqual(await sheet(xml), [["56", "TRUE"], ["A", ""]]);
});

Deno.test("shared strings keep their runs and raised digits, but not their readings", async () => {
  const strings = `<si><t>猫</t><rPh><t>ネコ</t></rPh></si><si><t>a_x000A_b</t></si>
    <si><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>-2</t></r></si>
    <si><r><t>1</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>st</t></r></si>`;
  const cells = [0, 1, 2, 3].map((at) => `<c t="s"><v>${at}</v></c>`).join("");
  deepEqual(await sheet(`<row>${cells}</row>`, { strings }), [["猫", "a\nb", "10⁻²", "1st"]]);
});

Deno.test("an XLSX's cells keep their places, with no empty column", async () => {
  const xml = `<row r="1">${cell("B1", "a")}${cell("AA1", "b")}</row>
    <row r="3">${cell("AA3", "c")}</row>`;
  deepEqual(await sheet(xml), [["a", "b"], ["", ""], ["", "c"]]);
});

Deno.test("a cell merged down is in each row, and one merged across is there once", async () => {
  const merges = '<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="A2:A3"/></mergeCells>';
  deepEqual(await sheet(xlsxRows([["Title"], ["cup", "Tasse"], ["", "Becher"]]) + merges), [
    ["Title", ""],
    ["cup", "Tasse"],
    ["cup", "Becher"],
  ]);
});

Deno.test("hidden rows and columns are left out, unless a column holds the answers", async () => {
  const hide = '<cols><col min="2" max="2" hidden="1"/></cols>';
  const hiddenRow = `<row hidden="1">${cell("A2", "x")}</row>`;
  deepEqual(await sheet(hide + xlsxRows([["a", "b", "c"]]) + hiddenRow), [["a", "c"]]);
  deepEqual(await sheet(hide + xlsxRows([["a", "b"]])), [["a", "b"]]);
});

Deno.test("a letter is whole wherever a long sheet is cut into pieces", async () => {
  const rows = Array.from({ length: 2000 }, (_, at) => [`${"語😀".repeat(20)}${at}`, "é&é"]);
  deepEqual(await rowsIn(xlsx({ Long: rows })), rows);
});
