import { Book, type Grid } from "./grid.ts";
import type { Sheet, Source } from "./imported.ts";
import { countIn, type Element, readXml, textOf, within } from "./xml.ts";
import type { Zip } from "./zip.ts";

// Properties, deleted text, field codes, readings above a word, and the copy of a text box.
const UNSHOWN = ["pPr", "rPr", "del", "moveFrom", "instrText", "rt", "Fallback"];
const MARKS = new Map([["tab", "\t"], ["br", "\n"], ["cr", "\n"], ["noBreakHyphen", "-"]]);
const SEPARATED = /\S(?:\t+| [-–—=] |: )\s*\S/;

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
  private readonly book = new Book();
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
    for (const inner of within(row, "tbl")) {
      const nested = this.newTable();
      for (const innerRow of within(inner, "tr")) this.addRow(innerRow, nested);
    }
  }

  source(): Source {
    const sheets = this.book.sheets();
    // A box for the pupil's name and the date is not the list.
    const listed = this.lines.filter((line) => SEPARATED.test(line.slice(0, 300))).length;
    const paired = sheets.flatMap(({ rows }) => rows).filter(isPaired).length;
    if (paired > 2 || paired > listed) return { sheets };
    const boxed = sheets.filter(({ rows }) => !rows.some(isPaired)).flatMap(linesOf);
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
    const before = within(within(row, "trPr", "tc")[0], "gridBefore")[0];
    let column = Number(before?.attributes.val) || 0;
    for (const cell of within(row, "tc")) {
      const properties = within(cell, "tcPr", "tbl").find(({ name }) => name === "tcPr");
      const [merge] = within(properties, "vMerge");
      const continues = merge && merge.attributes.val !== "restart";
      this.grid.set(this.row, column, continues ? this.grid.get(this.row - 1, column) : text(cell));
      column += countIn(within(properties, "gridSpan")[0]?.attributes.val);
    }
    this.row++;
  }
}

function text(cell: Element): string {
  return within(cell, "p", "tbl").filter(({ name }) => name === "p")
    .map((line) => textOf(line, shownInstead)).join("\n").trim();
}

function shownInstead(element: Element): string | undefined {
  const { name, children } = element;
  if (name === "t") return textOf(element);
  if (UNSHOWN.includes(name) || (name === "r" && isHidden(element))) return "";
  const inner = children.map((child) =>
    typeof child === "string" ? "" : textOf(child, shownInstead)
  );
  return MARKS.get(name) ?? inner.join(name === "txbxContent" ? "\n" : "");
}

function isHidden(run: Element): boolean {
  const properties = run.children.find((child) =>
    typeof child !== "string" && child.name === "rPr"
  );
  const [vanish] = within(properties as Element | undefined, "vanish");
  return !!vanish && !["0", "false"].includes(vanish.attributes.val ?? "");
}

function isPaired(row: string[]): boolean {
  return row.filter(Boolean).length > 1;
}

function linesOf({ rows }: Sheet): string[] {
  return rows.flat().filter(Boolean);
}
