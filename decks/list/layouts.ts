import { columnCount } from "./columns.ts";
import { namesColumns } from "./header.ts";
import { isFilled, nonBlank, type Row } from "./table.ts";

// With fewer columns than this, two rows are more likely two records than a transposed list.
const MIN_ACROSS = 8;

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
