import { csvFields } from "./quotes.ts";
import { commonest, share } from "./sampling.ts";
import { typedCutter } from "./separators.ts";
import { isFilled, type Line, nonBlank, type Row } from "./table.ts";

/** Cuts lines into cells; in a list of two columns, further separators stay in the text. */
export function rowsOf(lines: Line[], separator: string, delimiter: string | undefined): Row[] {
  return delimiter ? delimitedRows(lines, delimiter) : unquoted(typedRows(lines, separator));
}

// Quotes are stripped if most rows have them, and kept as text if only a few do.
function unquoted(rows: Row[]): Row[] {
  const plain = (cell: string): string => cell.replace(/^\s*"([^"]+)"\s*$/, "$1");
  if (share(rows, ({ cells }) => cells.some((cell) => plain(cell) !== cell)) <= 0.5) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.map(plain) }));
}

function typedRows(lines: Line[], separator: string): Row[] {
  const cut = typedCutter(separator, lines.map(({ text }) => text));
  const parts = lines.map(({ text }) => cut(text.trim()));
  const lengths = parts.map(({ length }) => length).filter((length) => length > 1);
  const usual = commonest(lengths) ?? 0;
  const isTable = usual > 3 && share(lengths, (length) => length === usual) >= 0.8;
  return lines.map((line, index) => {
    const own = parts[index];
    if (own.length === 3 && own[2] === "" && own[1] === ":") return { ...line, cells: [line.text] };
    const cells = isTable || own.length <= 3
      ? own.filter((_, at) => at % 2 === 0)
      : [own[0], line.text.trim().slice(own[0].length + own[1].length)];
    return { ...line, cells, extra: own.length > (isTable ? usual : 3) };
  });
}

function delimitedRows(lines: Line[], delimiter: string): Row[] {
  const rows = lines.map((line) => ({
    ...line,
    cells: delimiter === "|" ? pipedCells(line.text) : csvFields(line.text, delimiter),
  }));
  // Nobody types a tab as part of a side.
  if (delimiter === "\t") return rows.map(unindented(rows));
  const widths = rows.map(({ cells }) => widthOf(cells)).filter((width) => width > 1);
  const width = widths.sort((a, b) => a - b)[Math.floor((widths.length - 1) / 2)] ?? 1;
  return rows.map((row) => filledPast(row.cells, width) ? narrowed(row, width, delimiter) : row);
}

// A Markdown table has a pipe at each end of a row, and a backslash before one inside a cell.
function pipedCells(text: string): string[] {
  const unframed = text.trim().replace(/^\|(.*)\|$/s, "$1").replaceAll("\\|", "\0");
  return csvFields(unframed, "|").map((cell) => cell.replaceAll("\0", "|"));
}

// Typed lists align their sides with several tabs, which count as one. A spreadsheet's rows all
// have the same number.
function unindented(rows: Row[]): (row: Row) => Row {
  const pairs = rows.filter(({ cells }) => nonBlank(cells).length > 1);
  const twos = pairs.filter(({ cells }) => nonBlank(cells).length === 2);
  const ragged = twos.some(({ cells }) => cells.length !== twos[0].cells.length);
  const gapped = ({ cells }: Row): boolean =>
    cells.findLastIndex(isFilled) >= nonBlank(cells).length;
  const typed = ragged &&
    (twos.length === pairs.length ||
      twos.length >= 0.7 * pairs.length && share(twos, gapped) > 0.5);
  return (row) => typed ? atWidestGap(row) : row;
}

function atWidestGap(row: Row): Row {
  const cells = nonBlank(row.cells);
  if (cells.length <= 2) return { ...row, cells };
  const used = row.cells.flatMap((cell, column) => isFilled(cell) ? [column] : []);
  const gaps = used.slice(1).map((column, before) => column - used[before]);
  return { ...row, cells: [cells[0], cells[gaps.indexOf(Math.max(...gaps)) + 1]], trimmed: true };
}

// In "via,road, way" the comma with a space after it is prose.
function widthOf(cells: string[]): number {
  if (cells[1]?.startsWith(" ")) return cells.length;
  return cells.filter((cell, index) => index === 0 || !/^ +\S/.test(cell)).length;
}

function filledPast(cells: string[], width: number): boolean {
  return cells.length > width && nonBlank(cells.slice(width)).length > 0;
}

function narrowed(row: Row, width: number, delimiter: string): Row {
  const all = row.cells.slice(0, row.cells.findLastIndex(isFilled) + 1);
  const joined: string[] = [];
  for (const cell of all) {
    if (joined.length > 0 && cell.startsWith(" ")) joined[joined.length - 1] += delimiter + cell;
    else joined.push(cell);
  }
  if (joined.length === width) return { ...row, cells: joined, extra: true };
  const cells = width === 2 ? [all[0], all.slice(1).join(delimiter)] : all;
  return { ...row, cells, extra: true };
}
