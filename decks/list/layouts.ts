import { columnCount } from "./columns.ts";
import { namesColumns } from "./header.ts";
import { headsSection } from "./headings.ts";
import { isFilled, type ListTable, nonBlank, type Row } from "./table.ts";

// With fewer columns than this, two rows are more likely two records than a transposed list.
const MIN_ACROSS = 8;

const QUIZ_OPTION = /^\s*(?:answer|option|choice) ?([1-9a-f])\b/i;
const QUIZ_KEY = /^\s*correct\b/i;

/** Turns a list that runs across two rows into one that runs down two columns. */
export function upright(rows: Row[]): Row[] {
  if (rows.length !== 2) return rows;
  const [fronts, backs] = rows.map(({ cells }) => cells);
  const width = Math.min(nonBlank(fronts).length, nonBlank(backs).length);
  const across = width > 2 && namesColumns([fronts[0], backs[0]]) || width >= MIN_ACROSS;
  if (!across || namesColumns(fronts)) return rows;
  return fronts.map((front, at) => ({ ...rows[0], cells: [front, backs[at] ?? ""] }))
    .filter(({ cells }) => cells.some(isFilled));
}

/** Puts blocks of columns that stand side by side under the same header below one another. */
export function inOneBlock(rows: Row[]): Row[] {
  const names = rows[0].cells.map((cell) => cell.trim());
  const first = names.findIndex(isFilled);
  const starts = names.flatMap((name, column) => name === names[first] ? [column] : []);
  if (starts.length < 2 || !namesColumns(names)) return rows;
  const width = columnCount([{ ...rows[0], cells: names.slice(first, starts[1]) }]);
  const block = (cells: string[], start: number): string[] => cells.slice(start, start + width);
  const alike = starts.every((start) => block(names, start).join() === block(names, first).join());
  if (width < 2 || !alike) return rows;
  return starts.flatMap((start, index) =>
    rows.slice(index === 0 ? 0 : 1).map((row) => ({ ...row, cells: block(row.cells, start) }))
  ).filter(({ cells }) => cells.some(isFilled));
}

/** Whether a row has no separator and directly follows another, so that it may continue that one. */
export function isLoose(row: Row): boolean {
  return row.cells.length === 1 && !headsSection(row);
}

/** Adds each loose row to the last cell of the row above it. */
export function unwrapped(rows: Row[]): Row[] {
  const whole: Row[] = [];
  for (const row of rows) {
    const above = whole.at(-1)?.cells;
    if (above && above.length > 1 && isLoose(row)) above[above.length - 1] += ` ${row.cells[0]}`;
    else whole.push({ ...row, cells: [...row.cells] });
  }
  return whole;
}

/**
 * Reads a quiz whose "Correct" column gives the number or letter of one of its options. That column
 * gets the option's text, and the options are passed over.
 */
export function withRightAnswers(table: ListTable): ListTable {
  const [header, ...body] = table.rows;
  const key = header.cells.findIndex((name) => QUIZ_KEY.test(name));
  const options = header.cells.flatMap((name, column) => QUIZ_OPTION.test(name) ? [column] : []);
  if (key < 0 || options.length < 2) return table;
  // In a quiz of sums, "2" may be the answer itself.
  const isLiteral = body.every(({ cells }) =>
    options.some((column) => cells[column] === cells[key])
  );
  const rows = isLiteral ? body : body.map(({ cells, ...row }) => {
    const wanted = placeOf(/^\s*([1-9a-f])(?:\.0)?\s*(?:,|$)/i, cells[key]);
    const right = options.find((column) => placeOf(QUIZ_OPTION, header.cells[column]) === wanted);
    return { ...row, cells: right === undefined ? cells : cells.with(key, cells[right] ?? "") };
  });
  return { ...table, rows: [header, ...rows], ignored: options };
}

// The number or letter that a pattern captures, as a number from 1.
function placeOf(pattern: RegExp, cell: string = ""): number | undefined {
  const label = pattern.exec(cell)?.[1].toLowerCase();
  return label ? Number(label) || "abcdef".indexOf(label) + 1 : undefined;
}
