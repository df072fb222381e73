import { TextDocument } from "./document.ts";
import type { Grid } from "./grid.ts";
import type { Source } from "./imported.ts";
import { raised } from "./superscripts.ts";
import { childOf, countIn, descendants, type Element, readXml, textOf } from "./xml.ts";
import type { Zip } from "./zip.ts";

// Properties, deleted text, field codes, readings above a word, and the copy of a text box.
const UNSHOWN = ["pPr", "rPr", "del", "moveFrom", "instrText", "rt", "Fallback"];
const MARKS = new Map([["tab", "\t"], ["br", "\n"], ["cr", "\n"], ["noBreakHyphen", "-"]]);

/** The tables of the Word document whose main part is at `path`, or else its lines. */
export async function docxSource(zip: Zip, path: string): Promise<Source> {
  const document = new TextDocument();
  let table: Table | undefined;
  await readXml(zip, path, {
    opened: { tbl: () => table = new Table(document.addTable()) },
    whole: {
      p: (line) => document.addLine(textOf(line, shownInstead)),
      tr: (row) => addRow(document, table, row),
    },
  });
  return document.source();
}

function addRow(document: TextDocument, table: Table | undefined, row: Element): void {
  table?.add(row);
  for (const inner of descendants(row, "tbl")) {
    const nested = new Table(document.addTable());
    for (const innerRow of descendants(inner, "tr")) addRow(document, nested, innerRow);
  }
}

class Table {
  private row = 0;

  constructor(private readonly grid: Grid) {}

  add(row: Element): void {
    const before = childOf(childOf(row, "trPr"), "gridBefore");
    let column = Number(before?.attributes.val) || 0;
    for (const cell of descendants(row, "tc")) {
      const properties = childOf(cell, "tcPr");
      const merge = childOf(properties, "vMerge");
      const continues = merge && merge.attributes.val !== "restart";
      this.grid.set(this.row, column, continues ? this.grid.get(this.row - 1, column) : text(cell));
      column += countIn(childOf(properties, "gridSpan")?.attributes.val);
    }
    this.row++;
  }
}

function text(cell: Element): string {
  return descendants(cell, "p", "tbl").filter(({ name }) => name === "p")
    .map((line) => textOf(line, shownInstead)).join("\n").trim();
}

function shownInstead(element: Element): string | undefined {
  const { name, children } = element;
  if (name === "t") return textOf(element);
  if (UNSHOWN.includes(name) || (name === "r" && isHidden(element))) return "";
  const inner = children.map((child) =>
    typeof child === "string" ? "" : textOf(child, shownInstead)
  );
  if (name === "r") return raised(inner.join(""), property(element, "vertAlign")?.val);
  return MARKS.get(name) ?? inner.join(name === "txbxContent" ? "\n" : "");
}

function isHidden(run: Element): boolean {
  const vanish = property(run, "vanish");
  return !!vanish && !["0", "false"].includes(vanish.val ?? "");
}

function property(run: Element, name: string): Element["attributes"] | undefined {
  return childOf(childOf(run, "rPr"), name)?.attributes;
}
