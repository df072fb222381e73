import { EXPORT_HEADER, unguarded } from "./export.ts";
import { separatorName } from "./separators.ts";
import type { Line, Table } from "./table.ts";
import { ankiText } from "./text.ts";

/** What the first lines of a list say about the rest, with a note for each such line. */
export type Settings = Omit<Table, "rows" | "separator"> & { separator?: string };

const EXCEL = /^"?sep=(.)"?[,;\s]*$/i;
const ANKI = /^#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]{1,20} column):(.*)/;
const RESAVED_EXPORT = /^Front[,;\t]Back$/;

/** Reads Anki's `#key:value` lines, Excel's `sep=` line or the header of an export of ours. */
export function settingsOf(lines: Line[]): Settings {
  if (lines[0].text === EXPORT_HEADER) {
    return { notes: [], separator: "comma", header: true, exact: true, words: unguarded };
  }
  if (RESAVED_EXPORT.test(lines[0].text)) return { notes: [], words: unguarded };
  const excel = EXCEL.exec(lines[0].text);
  if (!excel) return ankiSettings(lines);
  return { notes: [{ line: lines[0].line, code: "setting" }], separator: separatorName(excel[1]) };
}

function ankiSettings(lines: Line[]): Settings {
  const end = lines.findIndex(({ text }) => !text.startsWith("#"));
  const own = lines.slice(0, end < 0 ? undefined : end).filter(({ text }) => ANKI.test(text));
  if (own.length === 0) return { notes: [] };
  const values = new Map(own.map(({ text }) => ANKI.exec(text)!.slice(1) as [string, string]));
  const html = /^\s*true/i.test(values.get("html") ?? "");
  const separator = values.get("separator") ?? "";
  return {
    notes: own.map(({ line }) => ({ line, code: "setting" })),
    // A spreadsheet pads these lines with separators when it saves the file again.
    separator: separatorName(/[a-z]+/i.exec(separator)?.[0] ?? (separator.trim() || separator)[0]),
    ignored: ["guid", "notetype", "deck", "tags"]
      .map((key) => parseInt(values.get(`${key} column`) ?? "") - 1),
    words: (cell) => ankiText(cell, html),
  };
}
