/** A picture or a sound as a package holds it, neither checked nor converted. */
export interface PackedFile {
  name: string;
  /** Unpacks it, so that only one file at a time need be in memory. */
  bytes(): Promise<Uint8Array> | Uint8Array;
}

/** One side of a pair in a package. */
export interface PackedSide {
  /** The text that the card shows. */
  text?: string;
  picture?: PackedFile;
  /** What the picture is called aloud. */
  name?: string;
  sound?: PackedFile;
}

/**
 * A file that states its pairs explicitly, such as an Anki package. A pair with no back is two
 * identical cards.
 */
export interface Package {
  title?: string;
  languages?: { front?: string; back?: string };
  /** The side that is spoken in place of being shown. */
  listening?: "front" | "back";
  /** Whether a picture with a name and no back matches that name, instead of its twin. */
  matchCaptions?: boolean;
  pairs: { front: PackedSide; back?: PackedSide }[];
  /** How many of its entries made no pair. */
  unusable: number;
}

/** One table of a spreadsheet or a document, with each cell as it is shown. */
export interface Sheet {
  name: string;
  rows: string[][];
}

/** A list whose pairs have yet to be parsed, in a form that can be stored and parsed again. */
export type Source =
  | { text: string }
  /** A text file that is not valid Unicode, kept as bytes so that it can be decoded another way. */
  | { base64: string }
  | { sheets: Sheet[] }
  /** Sheets as deflated JSON in base64, which is quick to store and to pass to a worker. */
  | { stowed: string };

/** What a file holds: a list that has yet to be parsed, or a package of explicit pairs. */
export type Opened = { source: Source } | { package: Package };
