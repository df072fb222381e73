import { hasGap } from "./cloze.ts";
import { namesColumns } from "./header.ts";
import { nonBlank, type Row } from "./table.ts";

const SECTION =
  /\b(lesson|unit|chapter|week|lektion|kapitel|woche|lección|unidad|semana|leçon|chapitre|semaine) \d/i;

/** The index of the table's first row, below any title. */
export function tableStart(rows: Row[], columns: number): number {
  if (rows[0].cells.some(hasGap)) return 0;
  if (columns === 1) return isTitle(rows) ? 1 : 0;
  const widths = rows.slice(0, 6).map(({ cells }) => nonBlank(cells).length);
  const named = rows.slice(0, 6).findIndex((row, index) =>
    (row.ruled || namesColumns(row.cells)) &&
    (widths.slice(0, index).every((width) => width < widths[index]) || index === 1 && row.apart)
  );
  if (named >= 0) return named;
  if (rows[1]?.apart && !rows[2]?.apart && SECTION.test(rows[0].cells.join(" "))) return 1;
  return Math.max(
    0,
    rows.findIndex(({ cells }) => nonBlank(cells).length > 1 || cells.some(hasGap)),
  );
}

/** Whether a row is one cell that is a heading rather than half a pair. */
export function headsSection({ cells, apart }: Row): boolean {
  const filled = nonBlank(cells);
  if (filled.length !== 1) return false;
  const text = filled[0].trim();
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
