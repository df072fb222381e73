/** The first line of our own export, which tells the parser to take every row literally. */
export const EXPORT_HEADER = '"Front","Back"';

// A spreadsheet would run these as formulas, or rewrite them as numbers, dates or truth values.
// Only a plain whole number comes through as it is.
const REWRITTEN =
  /^'*(?:[=+\-@＝＋－＠]|0\d|(?![1-9]\d{0,10}$|0$)[.,]?\d[\d.,:/-]*(?:e[+-]?\d+| ?%)?$|(?:true|false)$)/i;

/** Writes pairs as CSV for a spreadsheet, with an apostrophe before what must stay text. */
export function pairsCsv(pairs: [string, string][]): string {
  return spreadsheetCsv([["Front", "Back"], ...pairs]);
}

/** Writes rows as CSV for a spreadsheet, in which numbers are numbers and every text stays text. */
export function spreadsheetCsv(rows: (string | number)[][], separator: string = ","): string {
  const cell = (value: string | number) => typeof value === "number" ? value : field(value);
  return `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}

/** Takes off the apostrophe that `pairsCsv` put before a side, and no other. */
export function unguarded(side: string): string {
  return side.startsWith("'") && REWRITTEN.test(side) ? side.slice(1) : side;
}

function field(side: string): string {
  return `"${REWRITTEN.test(side) ? "'" : ""}${side.replaceAll('"', '""')}"`;
}
