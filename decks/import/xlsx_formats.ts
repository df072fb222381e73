import { format } from "numfmt";
import { type Element, readXml, within } from "./xml.ts";
import type { Zip } from "./zip.ts";

// Excel shows 14 and 22 in the reader's own order of day and month, which the file does not hold.
const BUILT_IN: Record<string, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: "yyyy-mm-dd",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "yyyy-mm-dd h:mm",
  37: "#,##0;(#,##0)",
  38: "#,##0;(#,##0)",
  39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;(#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  48: "##0.0E+0",
};
const EAST_ASIAN_DATE = /^(?:2[7-9]|3[0146]|5[0-8])$/;
const DAYS_TO_1904 = 1462;
const LONGEST_PATTERN = 255;

/** The number format of each cell style in a workbook's styles. */
export async function numberFormats(zip: Zip, path: string): Promise<string[]> {
  const patterns = new Map<string | undefined, string | undefined>(Object.entries(BUILT_IN));
  let ids: string[] = [];
  const numFmts = (list: Element) => {
    for (const { attributes: { numFmtId, formatCode = "" } } of within(list, "numFmt")) {
      if (formatCode.length <= LONGEST_PATTERN) patterns.set(numFmtId, formatCode);
    }
  };
  const cellXfs = (list: Element) => {
    ids = within(list, "xf").map((style) => style.attributes.numFmtId ?? "");
  };
  await readXml(zip, path, { whole: { numFmts, cellXfs } });
  return ids.map((id) => patterns.get(id) ?? (EAST_ASIAN_DATE.test(id) ? BUILT_IN[14] : ""));
}

/** A number as its format shows it; `from1904` says where the workbook's dates start. */
export function shownNumber(value: number, pattern: string, from1904: boolean): string {
  const plain = String(Number(value.toPrecision(15)));
  if (!pattern || /^(?:general|@)$/i.test(pattern)) return plain;
  const isDate = /[dy]/i.test(pattern.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ""));
  try {
    if (!isDate) return format(pattern, value).trim();
    return format(withDateSeparator(pattern), value + (from1904 ? DAYS_TO_1904 : 0)).trim();
  } catch {
    return plain;
  }
}
