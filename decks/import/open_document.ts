import { TextDocument } from "./document.ts";
import { type Grid, Workbook } from "./grid.ts";
import type { Sheet, Source } from "./imported.ts";
import { Refused } from "./refusal.ts";
import { raised } from "./superscripts.ts";
import { childOf, countIn, descendants, type Element, readXml } from "./xml.ts";
import type { Zip } from "./zip.ts";

type Attributes = Element["attributes"];

const MANIFEST = "META-INF/manifest.xml";
const UNSHOWN = ["annotation", "frame", "custom-shape", "note", "ruby-text"];
const SPACES = new Map([["s", " "], ["tab", "\t"], ["line-break", "\n"]]);

/** The visible sheets of an OpenDocument spreadsheet. */
export async function odsSheets(zip: Zip): Promise<Sheet[]> {
  await refuseLocked(zip);
  const book = new Workbook();
  const styles = new Styles();
  let table: Table | undefined;
  const start = ({ name = "", "style-name": style }: Attributes) => {
    table?.finish();
    table = styles.hidden.has(style) ? undefined : new Table(book.add(name), styles);
  };
  await readXml(zip, "content.xml", {
    opened: { table: start, "table-column": (column) => table?.addColumns(column) },
    whole: { style: (style) => styles.add(style), "table-row": (row) => table?.addRows(row) },
  });
  table?.finish();
  return book.sheets();
}

/** The tables of an OpenDocument text, or else its lines. */
export async function odtSource(zip: Zip): Promise<Source> {
  await refuseLocked(zip);
  const [document, styles] = [new TextDocument(), new Styles()];
  let table: Table | undefined;
  const start = () => {
    table?.finish();
    table = new Table(document.addTable(), styles);
  };
  const addLine = (line: Element) => document.addLine(inline(line, styles));
  await readXml(zip, "content.xml", {
    opened: { table: start },
    whole: {
      style: (style) => styles.add(style),
      "table-row": (row) => table?.addRows(row),
      // This holds the text that was deleted.
      "tracked-changes": () => {},
      p: addLine,
      h: addLine,
    },
  });
  table?.finish();
  return document.source();
}

async function refuseLocked(zip: Zip): Promise<void> {
  const refuse = () => {
    throw new Refused("locked-file");
  };
  if (zip.has(MANIFEST)) await readXml(zip, MANIFEST, { opened: { "encryption-data": refuse } });
}

class Styles {
  readonly hidden = new Set<string | undefined>();
  readonly positions = new Map<string | undefined, "super" | "sub">();

  add(style: Element): void {
    const { name } = style.attributes;
    if (childOf(style, "table-properties")?.attributes.display === "false") this.hidden.add(name);
    const position = childOf(style, "text-properties")?.attributes["text-position"] ?? "";
    if (/^(?:super|[1-9])/.test(position)) this.positions.set(name, "super");
    if (/^(?:sub|-)/.test(position)) this.positions.set(name, "sub");
  }
}

class Table {
  private row = 0;
  private column = 0;
  private readonly merges: [row: number, column: number, last: number][] = [];

  constructor(private readonly grid: Grid, private readonly styles: Styles) {}

  addColumns(attributes: Attributes): void {
    const first = this.column;
    this.column += countIn(attributes["number-columns-repeated"]);
    if (isHidden(attributes)) this.grid.hideColumns(first, this.column - 1);
  }

  addRows(element: Element): void {
    const first = this.row;
    this.row += countIn(element.attributes["number-rows-repeated"]);
    for (const { column, text, height } of filledCells(element, this.styles)) {
      for (let row = first; row < this.row; row++) {
        this.grid.set(row, column, text);
        if (isHidden(element.attributes)) this.grid.hideRow(row);
      }
      if (height > 1) this.merges.push([first, column, first + height - 1]);
    }
  }

  finish(): void {
    for (const merge of this.merges) this.grid.mergeDown(...merge);
  }
}

function* filledCells(row: Element, styles: Styles) {
  let next = 0;
  for (const cell of descendants(row, "table-cell", "covered-table-cell")) {
    const first = next;
    next += countIn(cell.attributes["number-columns-repeated"]);
    const text = cell.name === "table-cell" ? shown(cell, styles) : "";
    if (!text.trim()) continue;
    const height = countIn(cell.attributes["number-rows-spanned"]);
    for (let column = first; column < next; column++) yield { column, text, height };
  }
}

function shown(cell: Element, styles: Styles): string {
  const lines = descendants(cell, "p", "h", ...UNSHOWN).filter(({ name }) =>
    !UNSHOWN.includes(name)
  );
  const text = lines.map((line) => inline(line, styles)).join("\n").replaceAll("\t", " ");
  const { formula, value, "string-value": string, "date-value": date } = cell.attributes;
  if (formula && /^(?:#[A-Z/0]+[!?]?|Err:\d+)$/.test(text)) return "";
  return lines.length ? text : string ?? date ?? value ?? "";
}

function inline(node: Element | string, styles: Styles): string {
  if (typeof node === "string") return node;
  if (UNSHOWN.includes(node.name)) return "";
  const text = SPACES.get(node.name) ??
    node.children.map((child) => inline(child, styles)).join("");
  return raised(text, styles.positions.get(node.attributes["style-name"]));
}

function isHidden({ visibility = "visible" }: Attributes): boolean {
  return visibility !== "visible";
}
