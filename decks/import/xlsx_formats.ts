import { format, getFormatDateInfo, getFormatFromId } from "numfmt";
import { descendants, type Element, readXml } from "./xml.ts";
import type { Zip } from "./zip.ts";

const SHORT_DATE = 14;
const FIRST_CUSTOM = 164;
const DAYS_TO_1904 = 1462;
const LONGEST_PATTERN = 255;

/** The number format of each cell style in a workbook's styles. */
export async function numberFormats(zip: Zip, path: string): Promise<string[]> {
  const patterns = new Map<string | undefined, string>();
  let ids: string[] = [];
  const numFmts = (list: Element) => {
    for (const { attributes: { numFmtId, formatCode = "" } } of descendants(list, "numFmt")) {
      if (formatCode.length <= LONGEST_PATTERN) patterns.set(numFmtId, formatCode);
    }
  };
  const cellXfs = (list: Element) => {
    ids = descendants(list, "xf").map((style) => style.attributes.numFmtId ?? "");
  };
  await readXml(zip, path, { whole: { numFmts, cellXfs } });
  return ids.map((id) => patterns.get(id) ?? builtIn(Number(id)));
}

/** A number as its format shows it; `from1904` says where the workbook's dates start. */
export function shownNumber(value: number, pattern: string, from1904: boolean): string {
  const plain = String(Number(value.toPrecision(15)));
  if (!pattern || /^(?:general|@)$/i.test(pattern)) return plain;
  try {
    const { year, month, day } = getFormatDateInfo(pattern);
    if (!year && !month && !day) return format(pattern, value).trim();
    return format(withOwnSeparator(pattern), value + (from1904 ? DAYS_TO_1904 : 0)).trim();
  } catch {
    return plain;
  }
}

// Excel shows these in the reader's own currency and order of dates, which the file does not hold.
function builtIn(id: number): string {
  if (!(id >= 0 && id < FIRST_CUSTOM)) return "";
  return getFormatFromId(id).replace("m/d/yyyy", "yyyy-mm-dd").replaceAll("$", "");
}

// In a date that names its language, a bare slash stands for that language's separator.
function withOwnSeparator(pattern: string): string {
  const [, language] = /\[\$-([\w-]+)\]/.exec(pattern) ?? [];
  if (!language) return pattern;
  const [separator] = /[./-]/.exec(getFormatFromId(SHORT_DATE, language)) ?? ["/"];
  return pattern.replace(
    /"[^"]*"|\\.|AM?\/PM?|\//gi,
    (part) => part === "/" ? `\\${separator}` : part,
  );
}
