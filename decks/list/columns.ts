import { nameIn, type Role } from "./names.ts";
import type { ListChoices, ListRefusal } from "./reading.ts";
import { filled, isFilled, type ListTable, type Row } from "./table.ts";
import { sample, share } from "./text.ts";

/** The columns of a pair's two sides, from 1. */
export interface Sides {
  front: number;
  back: number;
}

const ID = /^(?:[a-z]{0,8}[-_]?\d+\.?|[\da-f-]{16,})$/i;
const MEDIA = /^https?:|\.(?:png|jpe?g|gif|svg|webp|mp3|ogg|wav)$/i;
const PHONETIC = /^\/.+\/$|^\[.+\]$|[ˈˌː]/;
const GRAMMAR = new RegExp(
  `^\\(?(?:${
    `n v vt vi adj adv prep pron conj m f nm nf pl noun verb adjective adverb preposition pronoun
    der die das el la los las le les`.split(/\s+/).join("|")
  })\\.?\\)?$`,
  "i",
);

// The lower a column ranks, the likelier it is to hold a side.
const RANK = {
  named: 0,
  plain: 1,
  gloss: 2,
  id: 3,
  repetitive: 4,
  unused: 5,
  aside: 6,
  sparse: 7,
  ignored: 8,
};

/** How many columns the rows have, up to the last that holds anything. */
export function columnCount(rows: Row[]): number {
  const width = ({ cells }: Row): number => cells.findLastIndex(isFilled) + 1;
  return rows.reduce((most, row) => Math.max(most, width(row)), 1);
}

/** All the columns, from 1, with the likeliest front and back first. */
export function likelyColumns(table: ListTable, names: string[], columns: number): number[] {
  const rows = sample(table.rows.filter(({ cells }) => filled(cells).length > 1));
  const ranked = Array.from({ length: columns }, (_, index) => {
    const cells = rows.map(({ cells }) => (cells[index] ?? "").slice(0, 1000));
    const role = nameIn(names[index] ?? "")?.role;
    const ignored = table.ignored?.includes(index);
    const rank = ignored ? RANK.ignored : rankOf(cells.map(table.words ?? String), role, index);
    return { column: index + 1, role, rank };
  }).sort((a, b) => a.rank - b.rank);
  const sides = ranked.slice(0, 2).sort((a, b) => a.column - b.column);
  if (sides[0].role === "back" && sides[1]?.role === "front") sides.reverse();
  return [...sides, ...ranked.slice(2)].map(({ column }) => column);
}

/** The sides that the user chose, and the likeliest for any not chosen. */
export function chosenSides(likely: number[], choices: ListChoices): Sides | ListRefusal {
  const column = [choices.front, choices.back]
    .find((column) => column !== undefined && !likely.includes(column));
  if (column !== undefined) return { refused: "no-column", column, columns: likely.length };
  const other = (taken?: number): number => likely.find((column) => column !== taken) ?? 1;
  const front = choices.front ?? other(choices.back);
  return { front, back: choices.back ?? other(front) };
}

function rankOf(column: string[], role: Role | undefined, index: number): number {
  const cells = filled(column).map((cell) => cell.trim());
  if (cells.length < column.length / 2) return role && role !== "aside" ? RANK.unused : RANK.sparse;
  if (role) return role === "aside" ? RANK.aside : RANK.named;
  const mostly = (kind: RegExp): boolean => share(cells, (cell) => kind.test(cell)) > 0.8;
  if (mostly(MEDIA)) return RANK.aside;
  if (mostly(PHONETIC) || mostly(GRAMMAR)) return RANK.gloss;
  if (index === 0 && share(cells, (cell) => ID.test(cell)) > 0.9) return RANK.id;
  if (isCount(cells)) return RANK.id;
  return new Set(cells).size <= cells.length / 2 ? RANK.repetitive : RANK.plain;
}

// The cells are a sample, so row numbers rise but need not rise by one.
function isCount(cells: string[]): boolean {
  const rises = (cell: string, before: number): boolean => Number(cell) > Number(cells[before]);
  return cells.length > 2 && cells[0] === "1" && share(cells.slice(1), rises) > 0.8;
}
