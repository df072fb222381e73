import { deepEqual } from "node:assert/strict";
import { odsCell, odsParts, odsTable } from "@/tests/support/office.ts";
import { rowsIn, sourceIn } from "@/tests/support/opened.ts";

const row = (cells: string, attributes = "") =>
  `<table:table-row ${attributes}>${cells}</table:table-row>`;
const table = (rows: string[], styles?: string) =>
  rowsIn(odsParts(`<table:table>${rows.join("")}</table:table>`, styles));
const COVERED = "<table:covered-table-cell/>";

Deno.test("an ODS gives its visible sheets", async () => {
  const style = `<style:style style:name="hidden">
    <style:table-properties table:display="false"/></style:style>`;
  const tables = odsTable("Key", [["a", "b"]], 'table:style-name="hidden"') +
    odsTable("Words", [["spoon", "der Löffel"]]);
  deepEqual(await sourceIn(odsParts(tables, style)), {
    sheets: [{ name: "Words", rows: [["spoon", "der Löffel"]] }],
  });
});

Deno.test("an ODS cell gives what it shows, and a formula's error gives nothing", async () => {
  const cells = odsCell("25 %", 'office:value="0.25"') +
    odsCell("#DIV/0!", 'table:formula="of:=1/0"') + odsCell("56", 'table:formula="of:=7*8"');
  deepEqual(await table([row(cells)]), [["25 %", "56"]]);
});

Deno.test("an ODS cell keeps its lines and lowered digits, but not its comment", async () => {
  const style = `<style:style style:name="low">
    <style:text-properties style:text-position="-33% 58%"/></style:style>`;
  const cell = `<table:table-cell><office:annotation><text:p>note</text:p></office:annotation>
    <text:p>still<text:s/>water</text:p>
    <text:p>H<text:span text:style-name="low">2</text:span>O</text:p></table:table-cell>`;
  deepEqual(await table([row(cell)], style), [["still water\nH₂O"]]);
});

Deno.test("an ODS's repeats are spelt out, but not its million empty rows", async () => {
  const empty = '<table:table-cell table:number-columns-repeated="16384"/>';
  const rows = [
    row(odsCell("a", 'table:number-columns-repeated="2"'), 'table:number-rows-repeated="2"'),
    row(empty, 'table:number-rows-repeated="1048574"'),
  ];
  deepEqual(await table(rows), [["a", "a"], ["a", "a"]]);
});

Deno.test("an ODS cell merged down is in each filled row", async () => {
  const rows = [
    row(odsCell("cup", 'table:number-rows-spanned="4"') + odsCell("Tasse")),
    row(COVERED + odsCell("Becher")),
    row(COVERED, 'table:number-rows-repeated="2"'),
  ];
  deepEqual(await table(rows), [["cup", "Tasse"], ["cup", "Becher"]]);
});

Deno.test("an ODS's hidden rows and columns are left out", async () => {
  const cells = odsCell("a") + odsCell("b") + odsCell("c");
  const hidden = 'table:visibility="collapse"';
  const rows = [`<table:table-column ${hidden}/>`, row(cells, hidden), row(cells)];
  deepEqual(await table(rows), [["b", "c"]]);
});
