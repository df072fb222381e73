import { nameIn } from "./names.ts";
import { filled, type Row } from "./table.ts";
import { sample, share } from "./text.ts";

const SECTION =
  /\b(lesson|unit|chapter|week|lektion|kapitel|woche|lección|unidad|semana|leçon|chapitre|semaine) \d/i;

/** The index of the table's first row, below any title. */
export function tableStart(rows: Row[], columns: number): number {
  if (columns === 1) return isTitle(rows) ? 1 : 0;
  const widths = rows.slice(0, 6).map(({ cells }) => filled(cells).length);
  const named = rows.slice(0, 6).findIndex((row, index) =>
    (row.ruled || namesColumns(row.cells)) &&
    (widths.slice(0, index).every((width) => width < widths[index]) || index === 1 && row.apart)
  );
  if (named >= 0) return named;
  if (rows[1]?.apart && !rows[2]?.apart && SECTION.test(rows[0].cells.join(" "))) return 1;
  return Math.max(0, rows.findIndex(({ cells }) => filled(cells).length > 1));
}

/** Whether the first row names the columns; where that is unclear, it is a pair. */
export function hasHeader([first, ...rest]: Row[], columns: number): boolean {
  if (first.ruled) return true;
  const body = sample(rest).map(({ cells }) => cells);
  if (columns === 1) {
    const isName = ([cell]: string[]): boolean => nameIn(cell ?? "") !== undefined;
    return isName(first.cells) && share(body, isName) < 0.1;
  }
  if (namesColumns(first.cells)) return share(body, namesColumns) < 0.5;
  return differsInKind(first.cells, body);
}

/** Whether a row with one side is a heading rather than half a pair. */
export function headsSection({ cells, apart }: Row): boolean {
  const text = filled(cells)[0]?.trim() ?? "";
  return text.endsWith(":") || SECTION.test(text) || apart && cells.length === 1;
}

/** Whether a pair such as "Unit 2: Food" reads as a heading, unlike "week 2 = Woche 2". */
export function namesSection([front, back]: [string, string]): boolean {
  return /^\p{L}+ \d+[a-z]?$/u.test(front) && SECTION.test(front) && !/\d/.test(back);
}

function isTitle(rows: Row[]): boolean {
  if (rows.length < 3) return false;
  const alone = rows[1].apart && rows.slice(2).every(({ apart }) => !apart);
  return alone || rows[0].cells.join("").trim().endsWith(":");
}

// "word,Wort" is a pair: its two names mean the same. A wide table has many names of its own.
function namesColumns(cells: string[]): boolean {
  const names = filled(cells.slice(0, 20)).map(nameIn);
  const known = names.filter((name) => name !== undefined);
  return new Set(known.map(({ meaning }) => meaning)).size >= 2 &&
    known.length >= Math.min(3, names.length / 3) &&
    (names.length > 2 || known.some(({ role }) => role !== "aside"));
}

function differsInKind(first: string[], body: string[][]): boolean {
  if (body.length < 3 || first.some((cell) => /\d/.test(cell))) return false;
  return first.some((cell, column) =>
    /\p{L}{2}|#/u.test(cell) &&
    body.every((cells) => /^[^\p{L}\d]*\d[^\p{L}]*$/u.test(cells[column] ?? ""))
  );
}
