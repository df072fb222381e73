import { gapPair } from "./cloze.ts";
import type { SideColumns } from "./columns.ts";
import { headsSection, namesSection } from "./headings.ts";
import {
  type Columns,
  LIST_LIMITS,
  type ListRefusal,
  type Note,
  type Reading,
  type SkippedLine,
} from "./reading.ts";
import { share, spreadOver } from "./sampling.ts";
import { type ListTable, nonBlank, type Row } from "./table.ts";
import { isLongerThan, tidyCell } from "./text.ts";

type Pairs = Required<Pick<Reading, "pairs" | "notes" | "skipped">>;

/** Takes a pair from each row below the header, and notes the rows that give none. */
export function pairsInTable(
  table: ListTable,
  sides: SideColumns,
  header: Row | undefined,
): Pairs | ListRefusal {
  const { pairs, notes, skipped }: Pairs = {
    pairs: [],
    notes: markupNotes(table, sides),
    skipped: [],
  };
  const whySkipped = skipTest(table, sides, header);
  for (const row of table.rows) {
    const { line } = row;
    const written = pairIn(row, table, sides);
    const gapped = table.exact ? undefined : gapPair(written);
    const pair = gapped ?? written;
    const skip = whySkipped(row, pair);
    const note = skip ?? (gapped ? { line, code: "cloze" } : remark(row, pair));
    if (note) notes.push(note);
    if (skip && skip.code !== "header" && skip.code !== "repeat") {
      skipped.push(skippedLine(skip, pair.some(Boolean) ? pair : nonBlank(row.cells)));
    }
    if (!skip && pairs.push(pair) > LIST_LIMITS.pairs) return { refused: "too-many", line };
  }
  return { pairs, notes, skipped };
}

/** Keeps the start of a skipped line's first two cells with its note. */
export function skippedLine(note: Note, [front = "", back = ""]: string[]): SkippedLine {
  const start = (cell: string): string => tidyCell(cell.slice(0, 2 * LIST_LIMITS.side));
  return { ...note, sides: [start(front), start(back)] };
}

/** Why a list with these notes gave too few pairs. */
export function tooFew(notes: Note[]): ListRefusal {
  const long = notes.find(({ code }) => code === "side-too-long");
  return long ? { refused: "side-too-long", line: long.line } : { refused: "too-few" };
}

/** A key that is equal for two pairs with the same sides. */
export function keyOf(pair: [string, string]): string {
  return pair.join("\n");
}

function remark({ line, extra, trimmed }: Row, pair: [string, string]): Note | undefined {
  if (pair.some((side) => side.includes("\ufffd"))) return { line, code: "damaged" };
  if (trimmed) return { line, code: "extra-cell" };
  return extra ? { line, code: "extra-separator" } : undefined;
}

function pairIn(
  { cells }: Row,
  { words = String }: ListTable,
  sides: SideColumns,
): [string, string] {
  const side = (columns: Columns): string =>
    tidyCell([columns].flat().map((column) => words(cells[column - 1] ?? "")).join(" "));
  return [side(sides.front), side(sides.back)];
}

// The returned test is stateful: it remembers each accepted pair, to detect repeats.
function skipTest(
  table: ListTable,
  sides: SideColumns,
  header: Row | undefined,
): (row: Row, pair: [string, string]) => Note | undefined {
  const isHeading = headingTest(table, sides);
  const names = header && !table.exact ? keyOf(pairIn(header, table, sides)) : undefined;
  const seen = new Map<string, number>();
  return (row, pair) => {
    const [{ line }, key] = [row, keyOf(pair)];
    if (isHeading(row, pair)) return { line, code: "heading" };
    if (pair.includes("")) return { line, code: headsSection(row) ? "heading" : "one-side" };
    if (names !== undefined && (row.ruled || key === names)) return { line, code: "header" };
    if (pair.some(isTooLong)) return { line, code: "side-too-long" };
    if (seen.has(key)) return { line, code: "repeat", of: seen.get(key)! };
    seen.set(key, line);
  };
}

// A heading may contain the separator. But if most rows look like headings, they are the list's
// pairs.
function headingTest(
  table: ListTable,
  sides: SideColumns,
): (row: Row, pair: [string, string]) => boolean {
  const named = (row: Row): boolean => namesSection(pairIn(row, table, sides));
  const rare = !table.exact && share(spreadOver(table.rows), named) < 0.5;
  return (row, pair) => rare && (row.apart || row === table.rows[0]) && namesSection(pair);
}

function isTooLong(side: string): boolean {
  return isLongerThan(side, LIST_LIMITS.side);
}

function markupNotes({ rows, words, exact }: ListTable, { front, back }: SideColumns): Note[] {
  if (!words || exact) return [];
  const hasMarkup = (cell: string = ""): boolean => words(cell) !== cell;
  const used = [front, back].flat();
  const row = rows.find(({ cells }) => used.some((column) => hasMarkup(cells[column - 1])));
  return row ? [{ line: row.line, code: "markup" }] : [];
}
