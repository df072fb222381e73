import { LIST_LIMITS, type Note, type SkippedLine } from "./reading.ts";

/** The most rows worth reading, which leaves room for headings and repeats among the pairs. */
export const MAX_ROWS = 2 * LIST_LIMITS.pairs;

/** The most cells read from a row. Any more, joined together, would be too long for a side. */
export const MAX_CELLS = LIST_LIMITS.side + 3;

/** A line with something on it, and the lines that its quoted fields run on to. */
export interface Line {
  line: number;
  text: string;
  /** Whether an empty line comes before it. */
  apart: boolean;
  /** Whether a Markdown table's rule comes after it. */
  ruled?: boolean;
}

/** A line cut into cells, which are not yet tidied. */
export interface Row extends Omit<Line, "text"> {
  cells: string[];
  /** Whether it had more separators than the other rows. */
  extra?: boolean;
  /** Whether a cell between its two sides was left out. */
  trimmed?: boolean;
}

/** A list cut into rows, before its header and its columns are chosen. */
export interface ListTable {
  rows: Row[];
  notes: Note[];
  /** The rows that stood above it, such as its title. */
  above?: SkippedLine[];
  separator: string;
  /** Other separators that cut it nearly as well, where its own is a guess. */
  rivals?: string[];
  /** Set where the source itself tells whether it has a header. */
  header?: boolean;
  /** Whether it is an export of ours, in which every row is a pair. */
  exact?: boolean;
  /** The names of the columns, where the source states them outside its rows. */
  names?: string[];
  /** The columns, from 0, that the source marks as not being content. */
  ignored?: number[];
  /** Turns a cell into its words, where the source has markup. */
  words?: (cell: string) => string;
  title?: string;
}

/** Whether a cell holds more than white space. */
export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

/** The cells of a row that are not blank. */
export function nonBlank(cells: string[]): string[] {
  return cells.filter(isFilled);
}
