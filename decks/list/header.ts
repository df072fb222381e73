import { nameIn } from "./names.ts";
import { commonest, share, spreadOver } from "./sampling.ts";
import { nonBlank, type Row } from "./table.ts";
import { scriptOf } from "./text.ts";

const VALUE = /^[^\p{L}\d]*\d[^\p{L}]*$|^\s*(?:true|false)\s*$/iu;

/** Whether the first row names the columns, and whether that is beyond doubt. */
export function guessHeader(
  [first, ...rest]: Row[],
  columns: number,
): { header: boolean; sure: boolean } {
  if (first.ruled || rest.length === 0) return { header: first.ruled === true, sure: true };
  const body = spreadOver(rest).map(({ cells }) =>
    cells.slice(0, 20).map((cell) => cell.slice(0, 100))
  );
  const cells = first.cells.slice(0, 20).map((cell) => cell.slice(0, 100));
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

function hasName(cells: string[]): boolean {
  const names = cells.map(nameIn).filter((name) => name !== undefined);
  return names.some(({ role, code }) => !code && (role !== "aside" || cells.length !== 2));
}

// "it,es" is English and German too, and "page,Seite" would leave one column for two sides.
function mayBeWords(cells: string[]): boolean {
  const names = nonBlank(cells).map(nameIn);
  return names.every((name) => name?.code && name.language !== "en") ||
    names.length === 2 && names.some((name) => name?.role === "aside");
}

// From 0 to 3 and more: how far the first row differs in kind from the rows below it.
function unlikeness(first: string[], body: string[][]): number {
  if (body.length < 3 || first.some((cell) => /(?<![\p{L}_] ?)\d/u.test(cell))) return 0;
  const columns = first.map((cell, at) => ({
    cell,
    below: nonBlank(body.map((row) => row[at] ?? "")),
  }))
    .filter(({ cell, below }) => /\p{L}{2}|#/u.test(cell) && below.length >= 3);
  const differing = (kind: RegExp): number =>
    columns.filter(({ cell, below }) => kind.test(cell) && share(below, (c) => kind.test(c)) < 0.05)
      .length;
  if (
    columns.some(({ cell, below }) =>
      !VALUE.test(cell) && !/\d/.test(cell) && below.every((c) => VALUE.test(c))
    )
  ) return 3;
  const all = (kind: RegExp): boolean => columns.length > 1 && differing(kind) === columns.length;
  return (columns.some(({ cell, below }) => inOtherScript(cell, below)) ? 2 : 0) +
    (differing(/^\p{L}+_\w+$/u) > 0 ? 2 : 0) +
    (all(/^[^\p{Ll}\p{Lo}]+$/u) || all(/^\s*\p{Lu}/u) ? 1 : 0) +
    (columns.length > 2 && columns.some(({ cell, below }) => isLabelOver(cell, below)) ? 1 : 0);
}

function inOtherScript(cell: string, below: string[]): boolean {
  const scripts = below.map(scriptOf);
  const usual = commonest(scripts);
  return !cell.split(" ").map(scriptOf).includes(usual!) &&
    share(scripts, (script) => script === usual) >= 0.97;
}

// A column of a few values that keep coming back would hardly start with one that never does.
function isLabelOver(cell: string, below: string[]): boolean {
  return !below.includes(cell) && new Set(below).size <= below.length / 5;
}
