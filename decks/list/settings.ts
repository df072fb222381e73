import { decodeHTMLStrict } from "entities/decode";
import { shownBy, withReadings } from "@/decks/import/html.ts";
import { EXPORT_HEADER, unguarded } from "./export.ts";
import { separatorName } from "./separators.ts";
import { type Line, type ListTable, MAX_CELLS } from "./table.ts";

/** What the first lines of a list say about the rest, with a note for each such line. */
export type ListSettings = Omit<ListTable, "rows" | "separator"> & { separator?: string };

const EXCEL = /^"?sep=(.)"?[,;\s]*$/i;
const ANKI = /^#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]{1,20} column):(.*)/;
const EDITOR_HTML =
  /[^\s>]<br ?\/?> ?[^\s<]|<div>[^<>]{1,300}<\/div>|\p{L}&nbsp;|\S ?<(?:a href|img src)="?[\w/]{3}/u;
const TAG = /<\/?[a-z!][^<>]*>/i;
const SOUND = /\[sound:[^[\]]*\]/g;
const RESAVED_EXPORT = /^Front[,;\t]Back$/;
const FRONT_MATTER = /^---\n(?:(?:[a-z][\w-]*:|[ -] ).*\n){1,40}?---\n(?=\s*\S)/;
const FRONT_MATTER_KEY = /^(?:title|tags|layout|aliases|created):/m;

/** Reads Anki's `#key:value` lines, Excel's `sep=`, Markdown's front matter or our own header. */
export function settingsOf(lines: Line[], text: string): ListSettings {
  const matter = FRONT_MATTER.exec(text)?.[0];
  if (matter && FRONT_MATTER_KEY.test(matter)) return frontMatter(matter, lines);
  if (lines[0].text === EXPORT_HEADER) {
    return { notes: [], separator: "comma", header: true, exact: true, words: unguarded };
  }
  if (RESAVED_EXPORT.test(lines[0].text)) return { notes: [], words: unguarded };
  const excel = EXCEL.exec(lines[0].text);
  if (!excel) return ankiSettings(lines);
  return { notes: [{ line: lines[0].line, code: "setting" }], separator: separatorName(excel[1]) };
}

function frontMatter(matter: string, lines: Line[]): ListSettings {
  const end = matter.split("\n").length;
  return {
    notes: lines.filter(({ line }) => line < end).map(({ line }) => ({ line, code: "setting" })),
    title: /^title:(.*)/m.exec(matter)?.[1].trim().replace(/^(["'])(.*)\1$/, "$2"),
  };
}

function ankiSettings(lines: Line[]): ListSettings {
  const end = lines.findIndex(({ text }) => !text.startsWith("#"));
  const own = lines.slice(0, end < 0 ? undefined : end).filter(({ text }) => ANKI.test(text));
  // Older Anki exports have no header lines, so they are recognised by a sound tag, or by HTML
  // between tabs.
  const marked =
    lines.filter(({ text }) => text.includes("\t") && EDITOR_HTML.test(text)).length > 1;
  const sounds = lines.some(({ text }) => text.includes("[sound:"));
  if (own.length === 0 && !marked && !sounds) return { notes: [] };
  const values = new Map(own.map(({ text }) => ANKI.exec(text)!.slice(1) as [string, string]));
  const html = /^\s*true/i.test(values.get("html") ?? String(marked));
  const separator = values.get("separator") ?? "";
  return {
    notes: own.map(({ line }) => ({ line, code: "setting" })),
    // A spreadsheet pads these lines with separators when it saves the file again.
    separator: separatorName(/[a-z]+/i.exec(separator)?.[0] ?? (separator.trim() || separator)[0]),
    names: values.get("columns")?.split(/[\t,;|]/, MAX_CELLS),
    ignored: ["guid", "notetype", "deck", "tags"]
      .map((key) => parseInt(values.get(`${key} column`) ?? "") - 1),
    words: (cell) => ankiText(cell, html),
  };
}

// If a field has no HTML tag, a "<" in it is literal text.
function ankiText(field: string, html: boolean): string {
  const silent = withReadings(field.replace(SOUND, ""));
  return html && TAG.test(silent) ? shownBy(silent).text : decodeHTMLStrict(silent);
}
