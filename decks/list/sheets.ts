import type { Sheet } from "@/decks/import/imported.ts";
import { type Attempt, type Guess, type ListReader, MAX_ANSWERS } from "./doubts.ts";
import { attemptTable, textReader } from "./read.ts";
import type { ListRefusal } from "./reading.ts";
import { isFilled, MAX_CELLS, MAX_ROWS, type Row } from "./table.ts";

// Fewer lines than this in one column are a remark beside a list, not a list.
const MIN_TWINS = 4;

/** Makes a reader of the sheet that is chosen, or else of the one with the most pairs. */
export function sheetsReader(sheets: Sheet[]): ListReader {
  const readers = sheets.map(sheetReader);
  let ranked: number[] | undefined;
  return (choices) => {
    const likely = choices.sheet === undefined
      ? ranked ??= likelySheets(readers)
      : [sheetAt(sheets, choices.sheet)];
    const sheet = sheets[likely[0]];
    if (!sheet) return { refused: choices.sheet === undefined ? "empty" : "no-sheet" };
    const attempt = readers[likely[0]](choices);
    if ("refused" in attempt) return attempt;
    const guesses = [sheetGuess(sheets, likely), ...attempt.guesses];
    return { reading: { ...attempt.reading, sheet: sheet.name }, guesses };
  };
}

function sheetGuess(sheets: Sheet[], likely: number[]): Guess {
  const options = likely.slice(0, MAX_ANSWERS).map((index) => {
    const { name } = sheets[index];
    const sheet = name && sheetAt(sheets, name) === index ? name : index + 1;
    return { choices: { sheet }, label: name || String(index + 1) };
  });
  return { about: "sheet", options };
}

// A form sends a number as text, but a sheet may be named "2" too.
function sheetAt(sheets: Sheet[], wanted: string | number): number {
  const named = sheets.findIndex(({ name }) => name === wanted);
  return named >= 0 ? named : Number(wanted) - 1;
}

// The other choices are ignored here, so that choosing a column never switches to another sheet.
function likelySheets(readers: ListReader[]): number[] {
  if (readers.length === 1) return [0];
  return readers.map((read, index) => ({ index, worth: worthOf(read({})) }))
    .sort((a, b) => b.worth - a.worth)
    .filter(({ worth }, place) => place === 0 || worth >= MIN_TWINS)
    .map(({ index }) => index);
}

// A sheet with two-sided pairs ranks above one with a single column, which may be a page of
// instructions.
function worthOf(attempt: Attempt | ListRefusal): number {
  if (!("refused" in attempt)) {
    const { pairs, columns } = attempt.reading;
    return pairs.length + (columns > 1 && pairs.length > 1 ? MAX_ROWS : 0);
  }
  return attempt.refused === "too-many" ? 2 * MAX_ROWS : -1;
}

function sheetReader(sheet: Sheet): ListReader {
  const rows = sheet.rows.flatMap((cells, index): Row[] => {
    const apart = index > 0 && !sheet.rows[index - 1].some(isFilled);
    return cells.some(isFilled)
      ? [{ line: index + 1, apart, cells: cells.slice(0, MAX_CELLS) }]
      : [];
  });
  if (rows.length > MAX_ROWS) return () => ({ refused: "too-many" });
  const column = rows[0]?.cells.findIndex(isFilled);
  const lone = rows.every(({ cells }) =>
    cells.every((cell, at) => at === column || !isFilled(cell))
  );
  if (!lone) return (choices) => attemptTable({ rows, notes: [], separator: "tab" }, choices);
  const lines = sheet.rows.map((cells) => (cells[column] ?? "").replace(/[\r\n]+/g, " "));
  return textReader(lines.join("\n"));
}
