import { nameIn } from "./names.ts";
import { commonest, share, spreadOver } from "./sampling.ts";
import { nonBlank, type Row } from "./table.ts";
import { scriptOf } from "./text.ts";

/** A cell of the first row, and the filled cells below it. */
interface Column {
  cell: string;
  below: string[];
}

const SNAKE_CASE = /^\p{L}+_\w+$/u;
const NO_SMALL_LETTERS = /^[^\p{Ll}\p{Lo}]+$/u;
const CAPITALISED = /^\s*\p{Lu}/u;
const VALUE = /^[^\p{L}\d]*\d[^\p{L}]*$|^\s*(?:true|false)\s*$/iu;

/** Whether the first row names the columns, and whether that is beyond doubt. */
export function guessHeader(
  [first, ...rest]: Row[],
  columns: number,
): { header: boolean; sure: boolean } {
  if (first.ruled || rest.length === 0) return { header: first.ruled === true, sure: true };
  const [cells, body] = [startOf(first), spreadOver(rest).map(startOf)];
  if (columns === 1) return { header: hasName(cells) && share(body, hasName) < 0.1, sure: true };
  const unlike = unlikeness(cells, body);
  if (namesColumns(cells) && share(body, namesColumns) < 0.5) {
    return { header: true, sure: unlike > 0 || !mayBeWords(cells) };
  }
  const evidence = unlike + (hasName(cells) && share(body, hasName) < 0.2 ? 1 : 0);
  return { header: evidence >= 2, sure: evidence === 0 || evidence >= 3 };
}

/** Whether cells are mostly known column names, and not a pair of them such as "word,Wort". */
export function namesColumns(cells: string[]): boolean {
  const names = nonBlank(cells.slice(0, 20)).map(nameIn);
  const known = names.filter((name) => name !== undefined);
  return new Set(known.map(({ meaning }) => meaning)).size >= 2 &&
    known.length >= Math.min(3, names.length / 3) &&
    (names.length > 2 || known.some(({ role }) => role !== "aside"));
}

function startOf({ cells }: Row): string[] {
  return cells.slice(0, 20).map((cell) => cell.slice(0, 100));
}

function hasName(cells: string[]): boolean {
  const names = cells.map(nameIn).filter((name) => name !== undefined);
  return names.some(({ role, code }) => !code && (role !== "aside" || cells.length !== 2));
}

// Column names can be vocabulary: "it,es" is also an English and German pair, and so is
// "page,Seite".
function mayBeWords(cells: string[]): boolean {
  const names = nonBlank(cells).map(nameIn);
  return names.every((name) => name?.code && name.language !== "en") ||
    names.length === 2 && names.some((name) => name?.role === "aside");
}

// Scores, from 0 upwards, how much the first row differs in kind from the rows below it.
function unlikeness(first: string[], body: string[][]): number {
  if (body.length < 3 || first.some((cell) => /(?<![\p{L}_] ?)\d/u.test(cell))) return 0;
  const columns = first
    .map((cell, at) => ({ cell, below: nonBlank(body.map((row) => row[at] ?? "")) }))
    .filter(({ cell, below }) => /\p{L}{2}|#/u.test(cell) && below.length >= 3);
  if (columns.some(isWordOverValues)) return 3;
  const allStandOut = (style: RegExp): boolean =>
    columns.length > 1 && columns.every((column) => standsOut(column, style));
  return (columns.some(inOtherScript) ? 2 : 0) +
    (columns.some((column) => standsOut(column, SNAKE_CASE)) ? 2 : 0) +
    (allStandOut(NO_SMALL_LETTERS) || allStandOut(CAPITALISED) ? 1 : 0) +
    (columns.length > 2 && columns.some(isLabelOverRepeats) ? 1 : 0);
}

function isWordOverValues({ cell, below }: Column): boolean {
  return !VALUE.test(cell) && !/\d/.test(cell) && below.every((other) => VALUE.test(other));
}

function standsOut({ cell, below }: Column, style: RegExp): boolean {
  return style.test(cell) && share(below, (other) => style.test(other)) < 0.05;
}

function inOtherScript({ cell, below }: Column): boolean {
  const scripts = below.map(scriptOf);
  const usual = commonest(scripts);
  return !cell.split(" ").map(scriptOf).includes(usual!) &&
    share(scripts, (script) => script === usual) >= 0.97;
}

// If a column repeats a few values and its first cell is none of them, that cell is probably a
// header.
function isLabelOverRepeats({ cell, below }: Column): boolean {
  return !below.includes(cell) && new Set(below).size <= below.length / 5;
}
