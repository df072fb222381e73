import type { Sheet } from "./imported.ts";
import { CONTENT_LIMITS } from "./limits.ts";
import { allowance } from "./refusal.ts";

const MAX_COLUMNS = 16_384;
const MAX_BLANK_ROWS = 100;

// An empty place takes far less memory than a filled one.
const PLACES_A_CELL = 8;

// An empty sheet counts too, or a file could hold any number of them.
const PLACES_A_SHEET = 800;

/** The sheets of one file, which share the limits on cells and characters. */
export class Workbook {
  readonly spendCells = allowance(CONTENT_LIMITS.cells, "too-much-text");
  /** Counts the places in the sheets' rectangles, filled or not. */
  readonly spendPlaces = allowance(CONTENT_LIMITS.cells * PLACES_A_CELL, "too-much-text");
  readonly spendCharacters = allowance(CONTENT_LIMITS.characters, "too-much-text");
  private readonly grids: Grid[] = [];

  add(name: string): Grid {
    this.spendPlaces(PLACES_A_SHEET);
    this.grids.push(new Grid(name.slice(0, 100), this));
    return this.grids.at(-1)!;
  }

  /** The sheets that hold something. */
  sheets(): Sheet[] {
    return this.grids.map((grid) => grid.sheet()).filter((sheet) => sheet.rows.length);
  }
}

/** The filled cells of one sheet, by row and column from 0. */
export class Grid {
  private readonly rows = new Map<number, Map<number, string>>();
  private readonly hiddenRows = new Set<number>();
  private readonly hiddenColumns = new Set<number>();

  constructor(private readonly name: string, private readonly book: Workbook) {}

  get(row: number, column: number): string {
    return this.rows.get(row)?.get(column) ?? "";
  }

  set(row: number, column: number, text: string): void {
    if (!text.trim()) return;
    this.book.spendCells(1);
    this.book.spendCharacters(text.length);
    this.rows.set(row, (this.rows.get(row) ?? new Map()).set(column, text));
  }

  /** Repeats a cell in each row that it is merged down to. */
  mergeDown(row: number, column: number, last: number): void {
    const text = this.get(row, column);
    if (!text) return;
    // A merged cell with nothing beside it is a heading, and counts as one row.
    for (let below = row + 1; below <= last && this.rows.has(below); below++) {
      this.set(below, column, text);
    }
  }

  hideRow(row: number): void {
    if (this.rows.has(row)) this.hiddenRows.add(row);
  }

  hideColumns(first: number, last: number): void {
    for (let column = Math.max(first, 0); column <= Math.min(last, MAX_COLUMNS); column++) {
      // Only a damaged file has overlapping ranges, which could make this loop very slow.
      if (this.hiddenColumns.has(column)) return;
      this.hiddenColumns.add(column);
    }
  }

  /** The rows as shown, with no empty column and no blank rows at the end. */
  sheet(): Sheet {
    const columns = this.shownColumns();
    const rows: string[][] = [];
    let next = 0;
    for (const [at, cells] of [...this.rows].sort(([a], [b]) => a - b)) {
      const blanks = Math.min(at - next, MAX_BLANK_ROWS);
      next = at + 1;
      if (this.hiddenRows.has(at)) continue;
      this.book.spendPlaces((blanks + 1) * columns.length);
      for (let blank = 0; blank < blanks; blank++) rows.push(columns.map(() => ""));
      rows.push(columns.map((column) => cells.get(column) ?? ""));
    }
    return { name: this.name, rows };
  }

  private shownColumns(): number[] {
    const used = new Set(this.rows.values().flatMap((cells) => cells.keys()));
    const all = [...used].sort((a, b) => a - b);
    const shown = all.filter((column) => !this.hiddenColumns.has(column));
    // Hidden columns are kept if they are needed for a pair, because learners hide the answers to
    // test themselves.
    return shown.length < 2 ? all : shown;
  }
}
