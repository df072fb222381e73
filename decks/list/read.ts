import { chosenSides, columnCount, likelyColumns, type SideColumns } from "./columns.ts";
import { textTable } from "./cut.ts";
import type { Attempt, ListReader } from "./doubts.ts";
import { columnsGuess, headerGuess, separatorGuess } from "./guesses.ts";
import { guessHeader } from "./header.ts";
import { tableStart } from "./headings.ts";
import { jsonTable } from "./json.ts";
import { inOneBlock, upright } from "./layouts.ts";
import { memoised } from "./memoised.ts";
import { languagesIn } from "./names.ts";
import { pairsInTable } from "./pairs.ts";
import {
  LIST_LIMITS,
  type ListChoices,
  type ListRefusal,
  type Note,
  type Reading,
} from "./reading.ts";
import { separatorName } from "./separators.ts";
import { isFilled, type ListTable, nonBlank, type Row } from "./table.ts";
import { isLongerThan, plainLines, tidyCell } from "./text.ts";

/** Makes a reader of a text, which cuts it only once for each separator. */
export function textReader(text: string): ListReader {
  const json = jsonTable(text);
  const cut = memoised((separator?: string) => textTable(plainLines(text), separator));
  return (choices) => {
    const table = json ?? cut(separatorName(choices.separator));
    return "refused" in table ? table : attemptTable(table, choices);
  };
}

/** Reads a table once, and tells which of its guesses are unsure. */
export function attemptTable(table: ListTable, choices: ListChoices): Attempt | ListRefusal {
  const used = usedRows(table.rows);
  if (used.length === 0) return { refused: "empty" };
  // A source that declares its header has no title line and needs no layout detection.
  if (table.header !== undefined) return readTable({ ...table, rows: used }, choices);
  const rows = table.words ? used : upright(used);
  const body = belowTitle({ ...table, rows }, tableStart(rows, columnCount(rows)));
  return readTable({ ...body, rows: inOneBlock(body.rows) }, choices);
}

// A sheet with one used column is treated as having it first, wherever it is.
function usedRows(all: Row[]): Row[] {
  const rows = all.filter(({ cells }) => cells.some(isFilled));
  const last = columnCount(rows) - 1;
  const lone = rows.every(({ cells }) => cells.findIndex(isFilled) === last);
  return lone ? rows.map((row) => ({ ...row, cells: row.cells.slice(last) })) : rows;
}

function belowTitle(table: ListTable, start: number): ListTable {
  const above = table.rows.slice(0, start);
  const title = table.title ?? (above[0] && nonBlank(above[0].cells).join(" "));
  const notes = above.map(({ line }, index): Note => ({
    line,
    code: index === 0 && table.title === undefined ? "title" : "heading",
  }));
  return { ...table, title, rows: table.rows.slice(start), notes: [...table.notes, ...notes] };
}

function readTable(table: ListTable, choices: ListChoices): Attempt | ListRefusal {
  const columns = columnCount(table.rows);
  const { header, sure } = headerOf(table, columns, choices);
  const top = header ? table.rows[0] : undefined;
  const names = top?.cells ?? table.names ?? [];
  const body = { ...table, rows: table.rows.slice(header ? 1 : 0) };
  const likely = likelyColumns(body, names, columns);
  const sides = chosenSides(likely.columns, choices);
  if ("refused" in sides) return sides;
  const found = pairsInTable(body, sides, top);
  if ("refused" in found) return found;
  const notes = oneAtATime([...table.notes, ...found.notes], top);
  const told = described(table, names, columns, sides);
  const reading = { pairs: found.pairs, notes, header, ...sides, ...told };
  const guesses = [
    separatorGuess(table),
    headerGuess(header, sure),
    columnsGuess(sides, likely.rivals, shown(names, columns), choices),
  ];
  return { reading, guesses };
}

function headerOf(
  table: ListTable,
  columns: number,
  choices: ListChoices,
): { header: boolean; sure: boolean } {
  const header = choices.header ?? table.header;
  return header === undefined ? guessHeader(table.rows, columns) : { header, sure: true };
}

function described(
  table: ListTable,
  names: string[],
  columns: number,
  { front, back }: SideColumns,
): Pick<Reading, "separator" | "columns" | "columnNames" | "title" | "languages"> {
  return {
    separator: table.separator,
    columns,
    columnNames: shown(names.length > 0 ? names : table.rows[0].cells, columns),
    ...titleOf(table),
    ...languagesIn(names[front - 1], names[back - 1]),
  };
}

function shown(cells: string[], columns: number): string[] {
  const name = (cell = ""): string => [...tidyCell(cell.slice(0, 200))].slice(0, 60).join("");
  return Array.from({ length: columns }, (_, index) => name(cells[index]));
}

function oneAtATime(notes: Note[], header: Row | undefined): Note[] {
  const own: Note[] = header ? [{ line: header.line, code: "header" }] : [];
  return [...own, ...notes].sort((a, b) => a.line - b.line);
}

function titleOf(table: ListTable): { title?: string } {
  const title = tidyCell(table.title ?? "");
  return /[\p{L}\p{N}\p{So}]/u.test(title) && !isLongerThan(title, LIST_LIMITS.side)
    ? { title }
    : {};
}
