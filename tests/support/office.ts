import { escapeUTF8 } from "entities";

/** A file's parts by their paths. */
export type Parts = Record<string, string>;

/** What a workbook holds besides its sheets, each as the XML inside its part. */
export interface Workbook {
  properties?: string;
  strings?: string;
  styles?: string;
  hidden?: string[];
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEET = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${RELATIONS}"`;

/** The parts of an XLSX file, from the XML inside each sheet by the sheet's name. */
export function xlsxParts(sheets: Parts, book: Workbook = {}): Parts {
  const { properties = "", strings = "", styles = "", hidden = [] } = book;
  const tabs = Object.keys(sheets).map((name, at) => {
    const state = hidden.includes(name) ? "hidden" : "visible";
    return `<sheet name="${escapeUTF8(name)}" sheetId="${at + 1}" state="${state}" r:id="r${at}"/>`;
  });
  const parts = [
    ...Object.values(sheets).map((xml, at) => ["worksheet", `sheet${at}.xml`, "worksheet", xml]),
    ["sharedStrings", "sharedStrings.xml", "sst", strings],
    ["styles", "styles.xml", "styleSheet", styles],
  ];
  const root = (tag: string, xml: string) => `<${tag} ${SHEET}>${xml}</${tag}>`;
  return {
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": relations(parts),
    "xl/workbook.xml": root("workbook", `${properties}<sheets>${tabs.join("")}</sheets>`),
    ...Object.fromEntries(parts.map(([, path, tag, xml]) => [`xl/${path}`, root(tag, xml)])),
  };
}

/** Rows of text as the XML inside an XLSX sheet. */
export function xlsxRows(rows: string[][]): string {
  const cell = (text: string) => `<c t="inlineStr"><is><t>${escapeUTF8(text)}</t></is></c>`;
  return `<sheetData>${wrapped("row", rows, cell)}</sheetData>`;
}

/** The parts of an ODS file, from the XML of its tables and of its styles. */
export function odsParts(tables: string, styles: string = ""): Parts {
  return {
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<office:document-content><office:automatic-styles>${styles}
      </office:automatic-styles><office:body><office:spreadsheet>${tables}</office:spreadsheet>
      </office:body></office:document-content>`,
  };
}

/** An ODS cell of text. */
export function odsCell(text: string, attributes: string = ""): string {
  return `<table:table-cell ${attributes}><text:p>${escapeUTF8(text)}</text:p></table:table-cell>`;
}

/** Rows of text as an ODS table. */
export function odsTable(name: string, rows: string[][], attributes: string = ""): string {
  const xml = wrapped("table:table-row", rows, (text) => odsCell(text));
  return `<table:table table:name="${name}" ${attributes}>${xml}</table:table>`;
}

/** The parts of a DOCX file, from the XML inside its body. */
export function docxParts(body: string): Parts {
  return {
    "_rels/.rels": relations([["officeDocument", "word/document.xml"]]),
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
  };
}

/** A DOCX paragraph of text. */
export function docxLine(text: string): string {
  return `<w:p><w:r><w:t>${escapeUTF8(text)}</w:t></w:r></w:p>`;
}

/** Rows of text as a DOCX table. */
export function docxTable(rows: string[][]): string {
  return `<w:tbl>${wrapped("w:tr", rows, (text) => `<w:tc>${docxLine(text)}</w:tc>`)}</w:tbl>`;
}

function wrapped(tag: string, rows: string[][], cell: (text: string) => string): string {
  return rows.map((row) => `<${tag}>${row.map(cell).join("")}</${tag}>`).join("");
}

function relations(parts: string[][]): string {
  const listed = parts.map(([kind, path], at) =>
    `<Relationship Id="r${at}" Type="${RELATIONS}/${kind}" Target="${path}"/>`
  );
  const space = `xmlns="${SCHEMAS}/package/2006/relationships"`;
  return `<Relationships ${space}>${listed.join("")}</Relationships>`;
}
