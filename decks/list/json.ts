import { jsonIn } from "@/decks/import/json_values.ts";
import { cellOf, isRecord, jsonEntries, type JsonEntry } from "./json_entries.ts";
import type { ListRefusal } from "./reading.ts";
import { type ListTable, MAX_CELLS, MAX_ROWS, nonBlank, type Row } from "./table.ts";

const NOT_A_LIST: ListRefusal = { refused: "not-a-list", kind: "json" };
const INVALID: ListRefusal = { refused: "not-a-list", kind: "invalid-json" };
const MAX_KEYS = 40;

/** Reads JSON or JSON Lines, each entry counting as a line; other text gives nothing. */
export function jsonTable(whole: string): ListTable | ListRefusal | undefined {
  const text = unwrapped(whole);
  if (!/^(?:[[{]\s*){1,4}["\d]/.test(text)) return;
  const json = jsonIn(text) ?? jsonIn(`[${nonBlank(text.split("\n")).join()}]`) ??
    jsonIn(text.replace(/,(?=\s*[\]}])/g, ""));
  if (!json) return /^(?:\[\s*)?\{\s*"[^"]*"\s*:/.test(text) ? INVALID : undefined;
  const own = isRecord(json) && Array.isArray(json.pairs) && json.pairs.every(Array.isArray);
  const entries = own ? json.pairs as unknown[][] : jsonEntries(json);
  if (!own && entries.length < (Array.isArray(json) ? 1 : 2)) return NOT_A_LIST;
  if (entries.length > MAX_ROWS) return { refused: "too-many" };
  const listed = isRecord(json) && Object.values(json).some((value) => typeof value === "object");
  const title = listed ? cellOf(json.title ?? json.name) : undefined;
  const table = { notes: [], separator: "json", title, ...tabulated(entries) };
  return own ? { ...table, header: false, exact: true } : table;
}

// A chat puts a fence around JSON, and a person may put comments above it.
function unwrapped(text: string): string {
  const body = text.trim().replace(/^(?:(?:\/\/|# |```).*\s+){1,20}/, "");
  return body.endsWith("```") ? body.slice(0, -3).trimEnd() : body;
}

function tabulated(entries: JsonEntry[]): Pick<ListTable, "rows" | "names" | "header"> {
  const keys = entries.flatMap((entry) => Array.isArray(entry) ? [] : [...entry.keys()]);
  const names = [...new Set(keys)].slice(0, MAX_KEYS);
  const rows = entries.map((entry, index): Row => ({
    line: index + 1,
    apart: false,
    cells: Array.isArray(entry)
      ? entry.slice(0, MAX_CELLS).map(cellOf)
      : names.map((name) => entry.get(name) ?? ""),
  }));
  return names.length > 0 ? { rows, names, header: false } : { rows };
}
