import { type Grid, Workbook } from "./grid.ts";
import type { Sheet, Source } from "./imported.ts";
import { raised } from "./superscripts.ts";
import { childOf, countIn, descendants, type Element, readXml, textOf } from "./xml.ts";
import type { Zip } from "./zip.ts";

// Properties, deleted text, field codes, readings above a word, and the copy of a text box.
const UNSHOWN = ["pPr", "rPr", "del", "moveFrom", "instrText", "rt", "Fallback"];
const MARKS = new Map([["tab", "\t"], ["br", "\n"], ["cr", "\n"], ["noBreakHyphen", "-"]]);
const SEPARATED = /\S(?:\t+| [-–—=] |: )\s*\S/;
const TERM = /^([^:=\n]{0,60}?[\p{L}\p{M}]) ?(?:[:=]| [-–—] ) ?\p{L}/u;

/** The tables of the Word document whose main part is at `path`, or else its lines. */
export async function docxSource(zip: Zip, path: string): Promise<Source> {
  const document = new Document();
  await readXml(zip, path, {
    opened: { tbl: () => document.startTable() },
    whole: { p: (line) => document.addLine(line), tr: (row) => document.addRow(row) },
  });
  return document.source();
}

class Document {
  private readonly book = new Workbook();
  private readonly lines: string[] = [];
  private table?: Table;
  private heading = "";
  private tables = 0;

  startTable(): void {
    this.table = this.newTable();
  }

  addLine(paragraph: Element): void {
    const line = textOf(paragraph, shownInstead);
    this.book.spendCells(1);
    this.book.spendCharacters(line.length);
    this.lines.push(line);
    this.heading = line.trim() || this.heading;
  }

  addRow(row: Element, table = this.table): void {
    table?.add(row);
    for (const inner of descendants(row, "tbl")) {
      const nested = this.newTable();
      for (const innerRow of descendants(inner, "tr")) this.addRow(innerRow, nested);
    }
  }

  source(): Source {
    const sheets = this.book.sheets();
    // A small table for the pupil's name and the date is not the word list.
    const listed = this.lines.filter((line) => SEPARATED.test(line.slice(0, 300))).length;
    const { boxes = [], lists = [] } = Object.groupBy(
      sheets,
      (sheet) => holdsLines(sheet) ? "boxes" : "lists",
    );
    const paired = lists.flatMap(({ rows }) => rows).filter(isPaired).length;
    const boxed = boxes.flatMap(linesOf);
    if (paired > Math.min(listed + boxed.filter(termOf).length, 2)) return { sheets };
    return { text: [...this.lines, ...boxed].join("\n").trim() };
  }

  private newTable(): Table {
    this.tables++;
    const name = this.heading || String(this.tables);
    this.heading = "";
    return new Table(this.book.add(name));
  }
}

class Table {
  private row = 0;

  constructor(private readonly grid: Grid) {}

  add(row: Element): void {
    const before = childOf(childOf(row, "trPr"), "gridBefore");
    let column = Number(before?.attributes.val) || 0;
    for (const cell of descendants(row, "tc")) {
      const properties = childOf(cell, "tcPr");
      const merge = childOf(properties, "vMerge");
      const continues = merge && merge.attributes.val !== "restart";
      this.grid.set(this.row, column, continues ? this.grid.get(this.row - 1, column) : text(cell));
      column += countIn(childOf(properties, "gridSpan")?.attributes.val);
    }
    this.row++;
  }
}

function text(cell: Element): string {
  return descendants(cell, "p", "tbl").filter(({ name }) => name === "p")
    .map((line) => textOf(line, shownInstead)).join("\n").trim();
}

function shownInstead(element: Element): string | undefined {
  const { name, children } = element;
  if (name === "t") return textOf(element);
  if (UNSHOWN.includes(name) || (name === "r" && isHidden(element))) return "";
  const inner = children.map((child) =>
    typeof child === "string" ? "" : textOf(child, shownInstead)
  );
  if (name === "r") return raised(inner.join(""), property(element, "vertAlign")?.val);
  return MARKS.get(name) ?? inner.join(name === "txbxContent" ? "\n" : "");
}

function isHidden(run: Element): boolean {
  const vanish = property(run, "vanish");
  return !!vanish && !["0", "false"].includes(vanish.val ?? "");
}

function property(run: Element, name: string): Element["attributes"] | undefined {
  return childOf(childOf(run, "rPr"), name)?.attributes;
}

/**
 * Tells whether a table is only used for layout: it has one column, or each cell holds a whole
 * pair.
 */
function holdsLines(sheet: Sheet): boolean {
  const cells = linesOf(sheet);
  const terms = new Set(cells.map(termOf).filter(Boolean));
  return !sheet.rows.some(isPaired) || terms.size > Math.max(cells.length * 0.8, 4);
}

function termOf(cell: string): string | undefined {
  return TERM.exec(cell)?.[1];
}

function isPaired(row: string[]): boolean {
  return row.filter(Boolean).length > 1;
}

function linesOf({ rows }: Sheet): string[] {
  return rows.flat().filter(Boolean);
}
