import { parse } from "csv-parse/sync";
import { MAX_CELLS } from "./table.ts";

// Stands in for a quote that opens no field; no text holds this character.
const STRAY = "\x01";

/** Puts each record on one line and hides stray quotes, so that none swallows the rows below. */
export function mendQuotes(text: string, delimiter: string): string {
  const end = `[${delimiter}\\n]`;
  const pad = delimiter === " " ? "" : " *";
  const quoted = `${pad}"(?:([^"]*(?:""[^"]*){0,2000})"${pad}(?=${end}|$))?`;
  const field = new RegExp(`(?<=^|${end})${quoted}`, "g");
  return text.replace(field, (whole: string, inside: string | undefined, at: number) => {
    if (inside === undefined) return whole.replace('"', STRAY);
    if (whole.length === inside.length + 2 && !/^ |\n/.test(inside)) return whole;
    const alone = (text[at - 1] ?? "\n") === "\n" && (text[at + whole.length] ?? "\n") === "\n";
    const swallows = alone && inside.includes("\n") && inside.includes(delimiter);
    if (swallows) return whole.replaceAll('"', STRAY);
    return `"${inside.replace(/^ +/, "").replaceAll("\n", "\v")}"`;
  });
}

/** The fields of one line of mended text. */
export function csvFields(record: string, delimiter: string): string[] {
  const fields = record.includes('"') ? quotedFields(record, delimiter) : undefined;
  const cells = fields ?? record.split(delimiter, MAX_CELLS);
  return record.includes(STRAY) ? cells.map((cell) => cell.replaceAll(STRAY, '"')) : cells;
}

function quotedFields(record: string, delimiter: string): string[] | undefined {
  try {
    return parse(record, {
      delimiter,
      record_delimiter: "\n",
      relax_quotes: true,
      ignore_last_delimiters: MAX_CELLS,
    })[0];
  } catch {
    // Taking off a bullet can bring an unclosed quote to the start of a field.
    return undefined;
  }
}
