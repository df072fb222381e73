import { type Grid, Workbook } from "./grid.ts";
import type { Sheet, Source } from "./imported.ts";

const SEPARATED = /\S(?:\t+| [-–—=] |: )\s*\S/;
const TERM = /^([^:=\n]{0,60}?[\p{L}\p{M}]) ?(?:[:=]| [-–—] ) ?\p{L}/u;

/** Collects the lines and tables of a text document, and decides which of them are its list. */
export class TextDocument {
  private readonly book = new Workbook();
  private readonly lines: string[] = [];
  private heading = "";
  private tables = 0;

  addLine(line: string): void {
    this.book.spendCells(1);
    this.book.spendCharacters(line.length);
    this.lines.push(line);
    this.heading = line.trim() || this.heading;
  }

  /** Starts a table, which is named by the line above it. */
  addTable(): Grid {
    this.tables++;
    const name = this.heading || String(this.tables);
    this.heading = "";
    return this.book.add(name);
  }

  /** Returns its tables, or else its lines. */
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
    if (paired > Math.min(listed + boxed.filter(termOf).length, 2)) {
      return { sheets: acrossPages(sheets) };
    }
    return { text: [...this.lines, ...boxed].join("\n").trim() };
  }
}

// A table continues the one before it if it has the same first row, and no heading of its own.
function acrossPages(tables: Sheet[]): Sheet[] {
  const whole: Sheet[] = [];
  for (const { name, rows } of tables) {
    const last = whole.at(-1);
    const isSame = last?.rows[0].join("\t") === rows[0].join("\t");
    if (!isSame || name !== last.name && !/^\d+$/.test(name)) whole.push({ name, rows });
    else for (const row of rows.slice(1)) last.rows.push(row);
  }
  return whole;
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
