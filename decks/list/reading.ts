/** The most that a list may hold, with a side counted in code points. */
export const LIST_LIMITS = { bytes: 2 * 1024 * 1024, pairs: 5000, side: 300 };

/** The most skipped lines whose text is kept. */
export const MAX_SKIPPED = 50;

/** The column of a side, from 1, or several columns whose cells are joined with spaces. */
export type Columns = number | number[];

/** A sheet's name, or its number from 1. */
export type SheetKey = string | number;

/** The user's choices for parsing a list. Whatever is absent is guessed. */
export interface ListChoices {
  /** The text itself, or tab, comma, semicolon, equals, dash, colon, pipe, space or none. */
  separator?: string;
  front?: Columns;
  back?: Columns;
  /** Whether the first row of the table names its columns. */
  header?: boolean;
  /** A WHATWG label, "ibm850" or "ibm852", for a file whose encoding is a guess. */
  encoding?: string;
  /** One sheet, several, or "all" for every sheet that holds pairs. */
  sheet?: SheetKey | SheetKey[];
  /** Whether a line with no separator continues the line above it. */
  wrapped?: boolean;
}

/** One way to settle a doubt. */
export interface Answer {
  /** The choices that give this reading, to be merged over those already made. */
  choices: ListChoices;
  /** A separator's name, an encoding's label, a sheet's name, "on", "off", or two columns. */
  label: string;
  /** Up to three pairs that show how it differs from the other answers. */
  sample: [string, string][];
  chosen: boolean;
}

/** A guess that may be wrong, with two or more answers, the chosen one first. */
export interface Doubt {
  about: "encoding" | "header" | "separator" | "columns" | "sheet" | "wrapped";
  answers: Answer[];
}

/** Something that was dropped or guessed, by line of the source from 1. */
export type Note =
  & {
    line: number;
    /** The name of its sheet, if several were read. */
    sheet?: string;
  }
  & (
    | {
      code:
        | "title"
        | "heading"
        | "header"
        | "setting"
        | "one-side"
        | "side-too-long"
        | "cloze"
        | "damaged"
        | "extra-cell"
        | "numbering"
        | "markup"
        | "extra-separator";
    }
    | { code: "repeat"; of: number }
  );

/** A line that made no pair, with what it held, so that the owner can correct it and add it. */
export type SkippedLine = Note & { sides: [string, string] };

/** A sheet of a file that has several. */
export interface SheetLabel {
  key: SheetKey;
  name: string;
  /** Whether it was read. */
  chosen: boolean;
}

/** The pairs of a list, with the choices that give this same reading again. */
export interface Reading {
  pairs: [string, string][];
  notes: Note[];
  /** A name that `ListChoices` knows where one fits, else the text itself. For JSON it is `json`. */
  separator: string;
  columns: number;
  front: Columns;
  /** Equal to `front` for one column, where each word is paired with itself. */
  back: Columns;
  header: boolean;
  /** From a title line or a JSON export. */
  title?: string;
  /** The encoding that a file's bytes were read in, where it was guessed or chosen. */
  encoding?: string;
  /** The name of the first sheet that was read. */
  sheet?: string;
  /** The sheets that can be chosen, if there are several. */
  sheets?: SheetLabel[];
  /** The first rows below the header. Absent from a list that an earlier release stored. */
  firstRows?: string[][];
  /** The first `MAX_SKIPPED` lines that made no pair, apart from headers and repeats. */
  skipped?: SkippedLine[];
  doubts: Doubt[];
  /** One for each column: the header's cells, else the first row's. */
  columnNames: string[];
  /** The sides' language tags, where the header names them. */
  languages?: { front?: string; back?: string };
}

/** Why a file or a text makes no deck. */
export type ListRefusal =
  | { refused: "empty" | "too-few" | "too-many" | "side-too-long"; line?: number }
  | { refused: "no-encoding" | "no-sheet" | "same-column" | "no-side" }
  | { refused: "no-column"; column: number; columns: number }
  | { refused: "not-a-list"; kind: FileKind };

/** What a file is that cannot be read as a list. */
export type FileKind =
  | "pdf"
  | "spreadsheet"
  | "document"
  | "web-page"
  | "xml"
  | "json"
  | "invalid-json"
  | "picture"
  | "binary";
