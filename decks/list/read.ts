import {
  chosenSides,
  columnCount,
  joinedSides,
  likelyColumns,
  type SideColumns,
} from "./columns.ts";
import { textTable } from "./cut.ts";
import type { Attempt, ListReader } from "./doubts.ts";
import { columnsGuess, headerGuess, separatorGuess, wrappedGuess } from "./guesses.ts";
import { guessHeader } from "./header.ts";
import { tableStart } from "./headings.ts";
import { jsonTable } from "./json.ts";
import { inOneBlock, isLoose, unwrapped, upright, withRightAnswers } from "./layouts.ts";
import { memoised } from "./memoised.ts";
import { languagesIn, nameIn } from "./names.ts";
import { pairsInTable, skippedLine } from "./pairs.ts";
import {
  type Columns,
  LIST_LIMITS,
  type ListChoices,
  type ListRefusal,
  MAX_SKIPPED,
  type Note,
  type Reading,
} from "./reading.ts";
import { separatorName } from "./separators.ts";
import { isFilled, type ListTable, nonBlank, type Row } from "./table.ts";
import { isLongerThan, plainLines, tidyCell } from "./text.ts";

const FIRST_ROWS = 3;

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
  return readTable(withRightAnswers({ ...body, rows: inOneBlock(body.rows) }), choices);
}

// A sheet with one used column is treated as having it first, wherever it is.
function usedRows(all: Row[]): Row[] {
  const rows = all.filter(({ cells }) => cells.some(isFilled));
  const last = columnCount(rows) - 1;
  const lone = rows.every(({ cells }) => cells.findIndex(isFilled) === last);
  return lone ? rows.map((row) => ({ ...row, cells: row.cells.slice(last) })) : rows;
}

function belowTitle(table: ListTable, start: number): ListTable {
  const rows = table.rows.slice(0, start);
  const title = table.title ?? (rows[0] && nonBlank(rows[0].cells).join(" "));
  const notes = rows.map(({ line }, index): Note => ({
    line,
    code: index === 0 && table.title === undefined ? "title" : "heading",
  }));
  const above = rows.map(({ cells }, index) => skippedLine(notes[index], nonBlank(cells)));
  const below = table.rows.slice(start);
  return { ...table, title, above, rows: below, notes: [...table.notes, ...notes] };
}

function readTable(table: ListTable, choices: ListChoices): Attempt | ListRefusal {
  const columns = columnCount(table.rows);
  const { header, sure } = headerOf(table, columns, choices);
  const top = header ? table.rows[0] : undefined;
  const names = top?.cells ?? table.names ?? [];
  const written = table.rows.slice(header ? 1 : 0);
  const body = { ...table, rows: choices.wrapped ? unwrapped(written) : written };
  const { columns: likely, rivals } = likelyColumns(body, names, columns);
  const sides = chosenSides(likely, choices);
  if ("refused" in sides) return sides;
  const found = pairsInTable(body, sides, top);
  if ("refused" in found) return found;
  const reading = {
    pairs: found.pairs,
    notes: inLineOrder([...table.notes, ...found.notes], top),
    skipped: [...table.above ?? [], ...found.skipped].slice(0, MAX_SKIPPED),
    header,
    ...sides,
    ...described(body, names, columns, sides),
  };
  const joined = joinedSides(body.rows, sides, columns);
  const guesses = [
    separatorGuess(table),
    headerGuess(header, sure),
    wrappedGuess(choices, columns > 1 && written.slice(1).some(isLoose)),
    columnsGuess(sides, { rivals, joined }, shown(names, columns), choices),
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
): Pick<Reading, "separator" | "columns" | "columnNames" | "firstRows" | "title" | "languages"> {
  const { rows, words = String } = table;
  const nameOf = (side: Columns): string =>
    [side].flat().map((column) => names[column - 1]).find((name) => nameIn(name ?? "")?.language) ??
      "";
  return {
    separator: table.separator,
    columns,
    columnNames: shown(names.length > 0 ? names : rows[0]?.cells ?? [], columns),
    firstRows: rows.slice(0, FIRST_ROWS).map(({ cells }) => shown(cells.map(words), columns)),
    ...titleOf(table),
    ...languagesIn(nameOf(front), nameOf(back)),
  };
}

function shown(cells: string[], columns: number): string[] {
  const name = (cell = ""): string => [...tidyCell(cell.slice(0, 200))].slice(0, 60).join("");
  return Array.from({ length: columns }, (_, index) => name(cells[index]));
}

function inLineOrder(notes: Note[], header: Row | undefined): Note[] {
  const own: Note[] = header ? [{ line: header.line, code: "header" }] : [];
  return [...own, ...notes].sort((a, b) => a.line - b.line);
}

function titleOf(table: ListTable): { title?: string } {
  const title = tidyCell(table.title ?? "");
  return /[\p{L}\p{N}\p{So}]/u.test(title) && !isLongerThan(title, LIST_LIMITS.side)
    ? { title }
    : {};
}
