/** The first line of our own export, which tells the parser to take every row literally. */
export const EXPORT_HEADER = '"Front","Back"';

// What a spreadsheet runs as a formula, or takes for an error or a truth value, and the controls
// that reorder a cell's text.
const SPECIAL = /^[=+\-@＝＋－＠]|^#[a-z/0]+[!?]$|^#n\/a$|^(?:true|false)$|[\u202a-\u202e]/i;
const LONGEST_DATE = 60;
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;

let numberWords: Set<string> | undefined;

/** A cell of a CSV. An id is guarded only against formulas, since a program must match it exactly. */
export type Cell = string | number | { id: string };

/** Writes pairs as CSV for a spreadsheet, with an apostrophe before what must stay text. */
export function pairsCsv(pairs: [string, string][]): string {
  return spreadsheetCsv([["Front", "Back"], ...pairs]);
}

/** Writes rows as CSV for a spreadsheet, in which numbers are numbers and every text stays text. */
export function spreadsheetCsv(rows: Cell[][], separator: string = ","): string {
  const cell = (value: Cell) => {
    if (typeof value === "object") return field(value.id, SPECIAL.test(value.id));
    return typeof value === "number" ? value : field(value, isRewritten(value));
  };
  return `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}

/** Takes off the apostrophe that `pairsCsv` put before a side, and no other. */
export function unguarded(side: string): string {
  return side.startsWith("'") && isRewritten(side) ? side.slice(1) : side;
}

function field(text: string, guarded: boolean): string {
  return `"${guarded ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

// Leading apostrophes are ignored, so that a side which has one of its own can be told from a guard.
function isRewritten(guarded: string): boolean {
  const side = guarded.replace(/^'+/, "");
  if (SPECIAL.test(side) || /^0\d/.test(side)) return true;
  if (!/\d/.test(side) || WHOLE_NUMBER.test(side)) return false;
  if (side.length > LONGEST_DATE) return /^[\d.,]+$/.test(side);
  return side.matchAll(/\p{L}+/gu).every(([word]) => isNumberWord(word.toLowerCase()));
}

// The words that a spreadsheet accepts within a number, an amount, a time or a date. The set is
// built on first use, since loading ten languages' months would slow the server's start.
function isNumberWord(word: string): boolean {
  numberWords ??= new Set([
    ..."e t z a p am pm r kr zł kč chf eur usd de 年 月 日".split(" "),
    ...["en", "es", "de", "fr", "it", "nl", "pt", "pl", "ru", "uk"].flatMap(monthNames),
  ]);
  return numberWords.has(word);
}

function monthNames(language: string): string[] {
  const { format } = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
  const names = Array.from(
    { length: 12 },
    (_, month) => format(Date.UTC(2000, month)).toLowerCase(),
  );
  return names.flatMap((name) => [name, name.slice(0, 3), name.slice(0, 4)]);
}
