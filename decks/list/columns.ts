import { illustrates } from "./examples.ts";
import { type ColumnRole, nameIn } from "./names.ts";
import { type Columns, LIST_LIMITS, type ListChoices, type ListRefusal } from "./reading.ts";
import { share, spreadOver } from "./sampling.ts";
import { isFilled, type ListTable, nonBlank, type Row } from "./table.ts";

/** The columns of a pair's two sides. */
export interface SideColumns {
  front: Columns;
  back: Columns;
}

const ID = /^(?:[a-z]{0,8}[-_]?\d+\.?|[\da-f-]{16,})$/i;
const MEDIA = /^https?:|\.(?:png|jpe?g|gif|svg|webp|mp3|ogg|wav)$/i;
const RECORD = /^(?:true|false|\d{4}-\d\d-\d\d[T ]\d.*|\d{10,})$/i;
const PHONETIC = /^\/.+\/$|^\[.+\]$|[ˈˌː]/;
const ARTICLE = /^(?:der|die|das|el|l[aeo]s?|l['’]|il|de|het|une?|en|ett)$/i;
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
  example: 2,
  gloss: 3,
  id: 4,
  repetitive: 5,
  unused: 6,
  aside: 7,
  sparse: 8,
  ignored: 9,
};

interface Ranked {
  column: number;
  role?: ColumnRole;
  language?: string;
  rank: number;
}

/** The columns, from 1, with the likeliest front and back first. */
export interface Likely {
  columns: number[];
  /** Other columns that are about as likely to hold a side. */
  rivals: number[];
}

/** How many columns the rows have, up to the last that holds anything. */
export function columnCount(rows: Row[]): number {
  const width = ({ cells }: Row): number => cells.findLastIndex(isFilled) + 1;
  return rows.reduce((most, row) => Math.max(most, width(row)), 1);
}

/** Ranks a table's columns by how much each looks like a word or its meaning. */
export function likelyColumns(table: ListTable, names: string[], columns: number): Likely {
  if (table.exact && columns === 2) return { columns: [1, 2], rivals: [] };
  const ranked = rankedColumns(table, names, columns);
  const sides = (namedSides(ranked) ?? ranked.slice(0, 2)).sort((a, b) => a.column - b.column);
  if (sides[0].role === "back" && sides[1]?.role === "front") sides.reverse();
  const rest = ranked.filter((column) => !sides.includes(column));
  const rivals = rest.filter((other) => isRival(other, sides));
  const numbers = (all: Ranked[]): number[] => all.map(({ column }) => column);
  return { columns: numbers([...sides, ...rest]), rivals: numbers(rivals) };
}

/** The sides that the user chose, and the likeliest for any not chosen. */
export function chosenSides(likely: number[], choices: ListChoices): SideColumns | ListRefusal {
  const chosen = [choices.front ?? [], choices.back ?? []].flat();
  const column = chosen.find((column) => !likely.includes(column));
  if (column !== undefined) return { refused: "no-column", column, columns: likely.length };
  const other = (taken: Columns = []): number =>
    likely.find((column) => ![taken].flat().includes(column)) ?? 1;
  const front = choices.front ?? other(choices.back);
  const back = choices.back ?? other(front);
  const used = [front, back].flat();
  const overlap = new Set(used).size < used.length && likely.length > 1;
  return overlap ? { refused: "same-column" } : { front, back };
}

/**
 * The ways in which a side may run over several columns: articles in the column before it, or backs
 * that stand in whichever of several columns suits them.
 */
export function joinedSides(
  all: Row[],
  { front, back }: SideColumns,
  count: number,
): SideColumns[] {
  if (typeof front !== "number" || typeof back !== "number") return [];
  const rows = spreadOver(all).map(({ cells }) => cells);
  const cell = (row: string[], column: number): string => row[column - 1]?.trim() ?? "";
  const hasArticles = (side: number): boolean =>
    side - 1 !== front && side - 1 !== back &&
    share(rows, (row) => ARTICLE.test(cell(row, side - 1))) > 0.3;
  const fillsGaps = (column: number): boolean =>
    column > back && column !== front &&
    rows.some((row) => cell(row, front) && cell(row, column) && !cell(row, back)) &&
    share(rows, (row) => cell(row, column) !== "" && cell(row, back) !== "") < 0.5;
  const further = Array.from({ length: count }, (_, index) => index + 1).filter(fillsGaps);
  return [
    ...hasArticles(front) ? [{ front: [front - 1, front], back }] : [],
    ...hasArticles(back) ? [{ front, back: [back - 1, back] }] : [],
    ...further.length > 0 ? [{ front, back: [back, ...further] }] : [],
  ];
}

function rankedColumns(table: ListTable, names: string[], count: number): Ranked[] {
  const rows = spreadOver(table.rows.filter(({ cells }) => nonBlank(cells).length > 1));
  const { words = String } = table;
  const columns = Array.from(
    { length: count },
    (_, index) => rows.map(({ cells }) => words((cells[index] ?? "").slice(0, 1000))),
  );
  const named = columns.map((_, index) => nameIn(names[index] ?? ""));
  return columns.map((cells, index) => {
    // A second column in one language is likelier to hold another form of the word than its meaning.
    const repeats = named.slice(0, index).some((name) =>
      name?.language && name.language === named[index]?.language
    );
    const { role, language } = repeats && count > 2 ? {} : named[index] ?? {};
    const rank = table.ignored?.includes(index) ? RANK.ignored : rankOf(cells, role, index);
    const example = rank === RANK.plain && count > 2 && illustrates(columns, index);
    return { column: index + 1, role, language, rank: example ? RANK.example : rank };
  }).sort((a, b) => a.rank - b.rank);
}

function namedSides(ranked: Ranked[]): Ranked[] | undefined {
  const [front, back] = ["front", "back"]
    .map((side) => ranked.find(({ role, rank }) => role === side && rank === RANK.named));
  return front && back && [front, back];
}

function isRival(other: Ranked, sides: Ranked[]): boolean {
  const inLanguage = other.rank === RANK.named && other.language !== undefined;
  if (sides.every(({ language }) => language)) return inLanguage;
  if (namedSides(sides)) return inLanguage || other.rank === RANK.named && other.role === "back";
  const weakest = Math.max(...sides.map(({ rank }) => rank));
  if (weakest > RANK.plain) return other.rank <= RANK.repetitive;
  const passedOver = other.rank === RANK.plain && sides.some(({ column }) => column > other.column);
  return other.rank === weakest || passedOver;
}

function rankOf(column: string[], role: ColumnRole | undefined, index: number): number {
  const cells = nonBlank(column).map((cell) => cell.trim());
  if (cells.length < column.length / 2) return role && role !== "aside" ? RANK.unused : RANK.sparse;
  if (role) return role === "aside" ? RANK.aside : RANK.named;
  const mostly = (kind: RegExp): boolean => share(cells, (cell) => kind.test(cell)) > 0.8;
  if (share(cells, ({ length }) => length > LIST_LIMITS.side) > 0.5) return RANK.aside;
  if (mostly(MEDIA) || mostly(RECORD)) return RANK.aside;
  if (mostly(PHONETIC) || mostly(GRAMMAR)) return RANK.gloss;
  if (index === 0 && share(cells, (cell) => ID.test(cell)) > 0.9) return RANK.id;
  if (isCount(cells) || index > 1 && mostly(/^[-\d.,]+$/)) return RANK.id;
  return new Set(cells).size <= cells.length / 2 ? RANK.repetitive : RANK.plain;
}

// The cells are a sample, so row numbers rise but need not rise by one.
function isCount(cells: string[]): boolean {
  const rises = (cell: string, before: number): boolean => Number(cell) > Number(cells[before]);
  return cells.length > 2 && cells[0] === "1" && share(cells.slice(1), rises) > 0.8;
}
