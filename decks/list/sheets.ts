import type { Sheet } from "@/decks/import/imported.ts";
import { areReversed } from "@/decks/languages.ts";
import type { Attempt, Guess, ListReader } from "./doubts.ts";
import { keyOf } from "./pairs.ts";
import { attemptTable, textReader } from "./read.ts";
import {
  LIST_LIMITS,
  type ListChoices,
  type ListRefusal,
  MAX_SKIPPED,
  type Note,
  type SheetKey,
  type SheetLabel,
  type SkippedLine,
} from "./reading.ts";
import { isFilled, MAX_CELLS, MAX_ROWS, type Row } from "./table.ts";

// The most sheets of one file that are offered.
const MAX_SHEETS = 60;

// Fewer lines than this in one column are a remark beside a list, not a list.
const MIN_TWINS = 4;

/** Makes a reader of the sheets that are chosen, or else of the one with the most pairs. */
export function sheetsReader(sheets: Sheet[]): ListReader {
  const readers = sheets.map(sheetReader);
  let known: number[] | undefined;
  const ranked = (): number[] => known ??= likelySheets(readers);
  const offered = sheets.slice(0, MAX_SHEETS).map((_, index) => labelOf(sheets, index));
  const sheetsMeant = (wanted: SheetKey | SheetKey[]): number[] =>
    wanted === "all" && sheetAt(sheets, wanted) < 0
      ? ranked().toSorted((a, b) => a - b)
      : [...new Set([wanted].flat().map((key) => sheetAt(sheets, key)))];
  return (choices) => {
    const { sheet: wanted } = choices;
    const chosen = wanted === undefined ? ranked().slice(0, 1) : sheetsMeant(wanted);
    if (chosen.length === 0) return { refused: "empty" };
    if (chosen.some((index) => !sheets[index])) return { refused: "no-sheet" };
    const attempt = together(chosen.map((index) => [sheets[index].name, readers[index]]), choices);
    if ("refused" in attempt) return attempt;
    const labels = offered.map((label, index) => ({ ...label, chosen: chosen.includes(index) }));
    const about = { sheet: sheets[chosen[0]].name, ...sheets.length > 1 && { sheets: labels } };
    const guesses = wanted === undefined ? [sheetGuess(sheets, ranked())] : [];
    return { reading: { ...attempt.reading, ...about }, guesses: [...guesses, ...attempt.guesses] };
  };
}

/** Returns the sheets that seem to hold a list, in the file's order. */
export function sheetsWithPairs(sheets: Sheet[]): Sheet[] {
  return likelySheets(sheets.map(sheetReader)).sort((a, b) => a - b).map((index) => sheets[index]);
}

// The first sheet gives the columns, the languages and the doubts. A pair counts once.
function together(
  sheets: [name: string, read: ListReader][],
  choices: ListChoices,
): Attempt | ListRefusal {
  const first = sheets[0][1](choices);
  if (sheets.length === 1 || "refused" in first) return first;
  const pairs = new Map<string, [string, string]>();
  const [notes, skipped]: [Note[], SkippedLine[]] = [[], []];
  for (const [index, [sheet, read]] of sheets.entries()) {
    const attempt = index === 0 ? first : read(choices);
    if ("refused" in attempt) return attempt;
    const { reading } = attempt;
    const turn = areReversed(first.reading.languages, reading.languages);
    for (const [one, other] of reading.pairs) {
      const pair: [string, string] = turn ? [other, one] : [one, other];
      pairs.set(keyOf(pair), pair);
    }
    if (pairs.size > LIST_LIMITS.pairs) return { refused: "too-many" };
    notes.push(...reading.notes.map((note) => ({ ...note, sheet })));
    skipped.push(...(reading.skipped ?? []).map((line) => ({ ...line, sheet })));
  }
  const all = { pairs: [...pairs.values()], notes, skipped: skipped.slice(0, MAX_SKIPPED) };
  return { ...first, reading: { ...first.reading, ...all, title: undefined } };
}

function sheetGuess(sheets: Sheet[], [taken, ...others]: number[]): Guess {
  const options = [taken, ...others.sort((a, b) => a - b)].map((index) => {
    const { key, name } = labelOf(sheets, index);
    return { choices: { sheet: key }, label: name };
  });
  const all = others.length > 0 ? [{ choices: { sheet: "all" }, label: "all" }] : [];
  return { about: "sheet", options: [...options, ...all] };
}

function labelOf(sheets: Sheet[], index: number): Omit<SheetLabel, "chosen"> {
  const { name } = sheets[index];
  const key = name && sheetAt(sheets, name.trim()) === index ? name : index + 1;
  return { key, name: name || String(index + 1) };
}

// A form sends a number as text, but a sheet may be named "2" too.
function sheetAt(sheets: Sheet[], wanted: SheetKey): number {
  const named = sheets.findIndex(({ name }) => name === wanted);
  return named >= 0 ? named : (Number(wanted) || 0) - 1;
}

// The other choices are ignored here, so that choosing a column never switches to another sheet.
function likelySheets(readers: ListReader[]): number[] {
  if (readers.length === 1) return [0];
  return readers.map((read, index) => ({ index, worth: worthOf(read({})) }))
    .sort((a, b) => b.worth - a.worth)
    .filter(({ worth }, place) => place === 0 || worth >= MIN_TWINS)
    .slice(0, MAX_SHEETS)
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
