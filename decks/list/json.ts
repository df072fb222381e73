import type { ListRefusal } from "./reading.ts";
import { type ListTable, MOST_CELLS, MOST_ROWS } from "./table.ts";

const NOT_A_LIST: ListRefusal = { refused: "not-a-list", kind: "document" };

/** Reads our JSON export or its bare pairs, each pair counting as a line; other text is passed. */
export function jsonTable(text: string): ListTable | ListRefusal | undefined {
  if (!/^\s*(\{\s*"|\[\s*[[{]\s*")/.test(text)) return;
  const json = parsed(text);
  if (!json) return /^\s*\{\s*"(title|pairs)"\s*:/.test(text) ? NOT_A_LIST : undefined;
  const pairs = Array.isArray(json) ? json : json.pairs;
  if (!Array.isArray(pairs) || !pairs.every(Array.isArray)) return NOT_A_LIST;
  if (pairs.length > MOST_ROWS) return { refused: "too-many" };
  const rows = pairs.map((pair, index) => ({
    line: index + 1,
    apart: false,
    cells: pair.slice(0, MOST_CELLS).map(cell),
  }));
  const title = cell(json.title);
  return { rows, notes: [], separator: "comma", header: false, exact: true, title };
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function cell(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
