import { Book, type Grid } from "./grid.ts";
import type { Sheet } from "./imported.ts";
import { Refused } from "./refusal.ts";
import { countIn, type Element, readXml, textOf, within } from "./xml.ts";
import type { Zip } from "./zip.ts";

type Attributes = Element["attributes"];

const MANIFEST = "META-INF/manifest.xml";
const UNSHOWN = ["annotation", "frame", "custom-shape", "note", "ruby-text"];
const SPACES = new Map([["s", " "], ["tab", " "], ["line-break", "\n"]]);

/** The visible sheets of an OpenDocument spreadsheet. */
export async function odsSheets(zip: Zip): Promise<Sheet[]> {
  await refuseLocked(zip);
  const book = new Book();
  const hiddenStyles = new Set<string | undefined>();
  let table: Table | undefined;
  const style = (element: Element) => {
    const hides = within(element, "table-properties")[0]?.attributes.display === "false";
    if (hides) hiddenStyles.add(element.attributes.name);
  };
  const start = ({ name = "", "style-name": style }: Attributes) => {
    table = hiddenStyles.has(style) ? undefined : new Table(book.add(name));
  };
  await readXml(zip, "content.xml", {
    opened: { table: start, "table-column": (column) => table?.addColumns(column) },
    whole: { style, "table-row": (row) => table?.addRows(row) },
  });
  return book.sheets();
}

async function refuseLocked(zip: Zip): Promise<void> {
  const refuse = () => {
    throw new Refused("locked-file");
  };
  if (zip.has(MANIFEST)) await readXml(zip, MANIFEST, { opened: { "encryption-data": refuse } });
}

class Table {
  private row = 0;
  private column = 0;
  /** The cells that are merged downwards, by the last row that they reach. */
  private readonly merges: Record<number, { row: number; column: number }[]> = {};

  constructor(private readonly grid: Grid) {}

  addColumns(attributes: Attributes): void {
    const first = this.column;
    this.column += countIn(attributes["number-columns-repeated"]);
    if (isHidden(attributes)) this.grid.hideColumns(first, this.column - 1);
  }

  addRows(element: Element): void {
    const first = this.row;
    this.row += countIn(element.attributes["number-rows-repeated"]);
    for (const { column, text, height } of filledCells(element)) {
      for (let row = first; row < this.row; row++) {
        this.grid.set(row, column, text);
        if (isHidden(element.attributes)) this.grid.hideRow(row);
      }
      if (height > 1) {
        (this.merges[first + height - 1] ??= []).push({ row: first, column });
      }
    }
    for (const { row, column } of this.merges[first] ?? []) this.grid.mergeDown(row, column, first);
  }
}

function* filledCells(row: Element) {
  let next = 0;
  for (const cell of within(row, "table-cell", "covered-table-cell")) {
    const first = next;
    next += countIn(cell.attributes["number-columns-repeated"]);
    const text = cell.name === "table-cell" ? shown(cell) : "";
    if (!text.trim()) continue;
    const height = countIn(cell.attributes["number-rows-spanned"]);
    for (let column = first; column < next; column++) yield { column, text, height };
  }
}

function shown(cell: Element): string {
  const lines = within(cell, "p", "h", ...UNSHOWN).filter(({ name }) => !UNSHOWN.includes(name));
  const text = lines.map((line) => textOf(line, inline)).join("\n");
  const { formula, value, "string-value": string, "date-value": date } = cell.attributes;
  if (formula && /^(?:#[A-Z/0]+[!?]?|Err:\d+)$/.test(text)) return "";
  return lines.length ? text : string ?? date ?? value ?? "";
}

function inline({ name }: Element): string | undefined {
  return UNSHOWN.includes(name) ? "" : SPACES.get(name);
}

function isHidden({ visibility = "visible" }: Attributes): boolean {
  return visibility !== "visible";
}
