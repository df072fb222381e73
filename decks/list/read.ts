import { chosenSides, columnCount, likelyColumns } from "./columns.ts";
import { textTable } from "./cut.ts";
import { hasHeader, tableStart } from "./header.ts";
import { jsonTable } from "./json.ts";
import { pairsInTable } from "./pairs.ts";
import {
  LIST_LIMITS,
  type ListChoices,
  type ListRefusal,
  type Note,
  type Reading,
} from "./reading.ts";
import { separatorName } from "./separators.ts";
import { filled, isFilled, type ListTable, type Row } from "./table.ts";
import { isLongerThan, plainLines, tidy } from "./text.ts";

/** Reads the pairs in a list or a JSON export, guessing what is not chosen; it never throws. */
export function readList(text: string, choices: ListChoices = {}): Reading | ListRefusal {
  const table = jsonTable(text.trim()) ??
    textTable(plainLines(text), separatorName(choices.separator));
  if ("refused" in table) return table;
  const rows = usedRows(table.rows);
  if (rows.length === 0) return { refused: "empty" };
  const columns = columnCount(rows);
  const start = table.exact ? 0 : tableStart(rows, columns);
  return readTable(belowTitle({ ...table, rows }, start), columns, choices);
}

// A lone column is the first, wherever in the sheet it stands.
function usedRows(all: Row[]): Row[] {
  const rows = all.filter(({ cells }) => cells.some(isFilled));
  const last = columnCount(rows) - 1;
  const lone = rows.every(({ cells }) => cells.findIndex(isFilled) === last);
  return lone ? rows.map((row) => ({ ...row, cells: row.cells.slice(last) })) : rows;
}

function belowTitle(table: ListTable, start: number): ListTable {
  const above = table.rows.slice(0, start);
  const title = table.title ?? (above[0] && filled(above[0].cells).join(" "));
  const notes = above.map(({ line }, index): Note => ({
    line,
    code: index === 0 && table.title === undefined ? "title" : "heading",
  }));
  return { ...table, title, rows: table.rows.slice(start), notes: [...table.notes, ...notes] };
}

function readTable(table: ListTable, columns: number, choices: ListChoices): Reading | ListRefusal {
  const header = choices.header ?? table.header ?? hasHeader(table.rows, columns);
  const names = header ? table.rows[0] : undefined;
  const body = { ...table, rows: table.rows.slice(header ? 1 : 0) };
  const likely = table.exact && columns === 2
    ? [1, 2]
    : likelyColumns(body, names?.cells ?? table.names ?? [], columns);
  const sides = chosenSides(likely, choices);
  if ("refused" in sides) return sides;
  const found = pairsInTable(body, sides, names);
  if ("refused" in found) return found;
  const notes = inOrder([...table.notes, ...found.notes], names);
  const { separator } = table;
  const columnNames = table.rows[0].cells.map(tidy);
  return {
    pairs: found.pairs,
    notes,
    separator,
    columns,
    ...sides,
    header,
    doubts: [],
    columnNames,
    ...titleOf(table),
  };
}

function inOrder(notes: Note[], header: Row | undefined): Note[] {
  const own: Note[] = header ? [{ line: header.line, code: "header" }] : [];
  return [...own, ...notes].sort((a, b) => a.line - b.line);
}

function titleOf(table: ListTable): { title?: string } {
  const title = tidy(table.title ?? "");
  return title && !isLongerThan(title, LIST_LIMITS.side) ? { title } : {};
}
