import type { Sides } from "./columns.ts";
import { headsSection, namesSection } from "./header.ts";
import { LIST_LIMITS, type ListRefusal, type Note, type Reading } from "./reading.ts";
import { filled, type ListTable, type Row } from "./table.ts";
import { isLongerThan, sample, share, tidy } from "./text.ts";

type Pairs = Pick<Reading, "pairs" | "notes">;

/** Takes a pair from each row below the header, and notes the rows that give none. */
export function pairsInTable(
  table: ListTable,
  sides: Sides,
  header: Row | undefined,
): Pairs | ListRefusal {
  const { pairs, notes }: Pairs = { pairs: [], notes: markupNotes(table, sides) };
  const seen = new Map<string, number>();
  const names = header && !table.exact ? pairIn(header, table, sides).join("\n") : undefined;
  const isHeading = headingTest(table, sides);
  for (const row of table.rows) {
    const pair = pairIn(row, table, sides);
    const { line } = row;
    const note: Note | undefined = isHeading(row, pair)
      ? { line, code: "heading" }
      : skipped(row, pair, names, seen);
    if (note) notes.push(note);
    else if (pair.some(isTooLong)) return { refused: "side-too-long", line };
    else if (pairs.push(pair) > LIST_LIMITS.pairs) return { refused: "too-many", line };
    else if (row.extra) notes.push({ line, code: "extra-separator" });
    if (!note) seen.set(pair.join("\n"), line);
  }
  return pairs.length < 2 ? { refused: "too-few" } : { pairs, notes };
}

function pairIn({ cells }: Row, { words = String }: ListTable, sides: Sides): [string, string] {
  const side = (column: number): string => tidy(words(cells[column - 1] ?? ""));
  return [side(sides.front), side(sides.back)];
}

// A heading may hold the separator, but a list that is mostly such rows is about them.
function headingTest(
  table: ListTable,
  sides: Sides,
): (row: Row, pair: [string, string]) => boolean {
  const named = (row: Row): boolean => namesSection(pairIn(row, table, sides));
  const rare = !table.exact && share(sample(table.rows), named) < 0.5;
  return (row, pair) => rare && (row.apart || row === table.rows[0]) && namesSection(pair);
}

function skipped(
  row: Row,
  pair: [string, string],
  names: string | undefined,
  seen: Map<string, number>,
): Note | undefined {
  const { line } = row;
  if (pair.includes("")) {
    const isHeading = filled(row.cells).length === 1 && headsSection(row);
    return { line, code: isHeading ? "heading" : "one-side" };
  }
  if (names !== undefined && (row.ruled || pair.join("\n") === names)) {
    return { line, code: "header" };
  }
  const of = seen.get(pair.join("\n"));
  return of === undefined ? undefined : { line, code: "repeat", of };
}

function isTooLong(side: string): boolean {
  return isLongerThan(side, LIST_LIMITS.side);
}

function markupNotes({ rows, words, exact }: ListTable, { front, back }: Sides): Note[] {
  if (!words || exact) return [];
  const hasMarkup = (cell: string = ""): boolean => words(cell) !== cell;
  const row = rows.find(({ cells }) => hasMarkup(cells[front - 1]) || hasMarkup(cells[back - 1]));
  return row ? [{ line: row.line, code: "markup" }] : [];
}
