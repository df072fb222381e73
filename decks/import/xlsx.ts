import { type Grid, Workbook } from "./grid.ts";
import type { Sheet } from "./imported.ts";
import { CONTENT_LIMITS } from "./limits.ts";
import { allowance } from "./refusal.ts";
import { relationsOf } from "./relations.ts";
import { raised } from "./superscripts.ts";
import { numberFormats, shownNumber } from "./xlsx_formats.ts";
import { childOf, countIn, descendants, type Element, readXml, textOf } from "./xml.ts";
import type { Zip } from "./zip.ts";

type Attributes = Element["attributes"];

interface Lookups {
  strings: string[];
  formats: string[];
  from1904: boolean;
}

/** The visible sheets of the Excel workbook whose main part is at `path`. */
export async function xlsxSheets(zip: Zip, path: string): Promise<Sheet[]> {
  const parts = await relationsOf(zip, path);
  const [strings, styles] = ["sharedStrings", "styles"]
    .map((kind) => parts.find((part) => part.kind === kind)?.path);
  const { tabs, from1904 } = await workbook(zip, path);
  const lookups = {
    strings: strings ? await sharedStrings(zip, strings) : [],
    formats: styles ? await numberFormats(zip, styles) : [],
    from1904,
  };
  const book = new Workbook();
  for (const { id, name = "" } of tabs) {
    const [grid, part] = [book.add(name), parts.find((part) => part.id === id)];
    if (part?.kind === "worksheet") await fill(grid, zip, part.path, lookups);
  }
  return book.sheets();
}

async function workbook(zip: Zip, path: string) {
  const found = { tabs: [] as Attributes[], from1904: false };
  await readXml(zip, path, {
    opened: { workbookPr: ({ date1904 }) => found.from1904 ||= isOn(date1904) },
    whole: {
      sheets: (list) => {
        found.tabs = descendants(list, "sheet").map((sheet) => sheet.attributes)
          .filter(({ state = "visible" }) => state === "visible");
      },
    },
  });
  return found;
}

async function sharedStrings(zip: Zip, path: string): Promise<string[]> {
  const strings: string[] = [];
  const spend = allowance(CONTENT_LIMITS.cells, "too-much-text");
  const si = (item: Element) => {
    spend(1);
    strings.push(richText(item));
  };
  await readXml(zip, path, { whole: { si } });
  return strings;
}

function fill(grid: Grid, zip: Zip, path: string, lookups: Lookups): Promise<void> {
  let at = -1;
  const row = (element: Element) => {
    at = element.attributes.r ? countIn(element.attributes.r) - 1 : at + 1;
    let column = -1;
    for (const cell of descendants(element, "c")) {
      column = place(cell.attributes.r)?.column ?? column + 1;
      grid.set(at, column, shown(cell, lookups));
    }
    if (isOn(element.attributes.hidden)) grid.hideRow(at);
  };
  const col = ({ min, max, hidden }: Attributes) => {
    if (isOn(hidden)) grid.hideColumns(countIn(min) - 1, countIn(max) - 1);
  };
  const mergeCell = ({ ref = "" }: Attributes) => {
    const [first, last] = ref.split(":", 2).map(place);
    if (first && last) grid.mergeDown(first.row, first.column, last.row);
  };
  return readXml(zip, path, { opened: { col, mergeCell }, whole: { row } });
}

function shown(cell: Element, { strings, formats, from1904 }: Lookups): string {
  const { t: type, s: style = "0" } = cell.attributes;
  if (type === "inlineStr") return richText(cell);
  const value = textOf(descendants(cell, "v")[0]);
  if (type === "e" || !value.trim()) return "";
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return isOn(value) ? "TRUE" : "FALSE";
  if (type === "d") return value.replace(/T00:00:00[.0]*Z?$/, "");
  if (type === "str" || !Number.isFinite(Number(value))) return unescaped(value);
  return shownNumber(Number(value), formats[Number(style)] ?? "", from1904);
}

// An `rPh` holds the reading of a Japanese word, which is not part of the cell's text.
function richText(item: Element): string {
  return descendants(item, "t", "r", "rPh").filter(({ name }) => name !== "rPh").map(runText).join(
    "",
  );
}

function runText(run: Element): string {
  const text = unescaped(textOf(run.name === "t" ? run : childOf(run, "t")));
  return raised(text, childOf(childOf(run, "rPr"), "vertAlign")?.attributes.val);
}

function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

function place(reference = ""): { row: number; column: number } | undefined {
  const [, letters, row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

function isOn(flag: string | undefined): boolean {
  return flag === "1" || flag === "true";
}
