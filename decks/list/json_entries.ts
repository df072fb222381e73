import { nameIn } from "./names.ts";
import { share } from "./sampling.ts";

const DEEPEST = 6;
const LONGEST_NAME = 60;

/** One row of a JSON list: its cells in order, or by name. */
export type JsonEntry = unknown[] | Map<string, string>;

type Fields = Record<string, unknown>;

/** Finds the rows in JSON: arrays, objects or a map of words, however they are grouped. */
export function jsonEntries(json: unknown, depth = 0): JsonEntry[] {
  if (typeof json !== "object" || json === null || depth > DEEPEST) return [];
  const values = Object.values(json);
  const groups = values.filter((value) => holdsList(value, depth));
  // Objects that each contain a list may be groups of words, or words with examples. Their field
  // names decide.
  const grouped = groups.length > 0 && share(values, isCard) < 0.5;
  if (grouped) return groups.flatMap((group) => jsonEntries(group, depth + 1));
  return Array.isArray(json) ? json.map(entryOf) : mapEntries(json as Fields, depth);
}

/** Whether a value is a JSON object. */
export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The text of a value, with several meanings parted by commas. */
export function cellOf(value: unknown): string {
  return (Array.isArray(value) ? value : [value]).filter(isText).join(", ");
}

function isText(value: unknown): boolean {
  return typeof value === "string" || typeof value === "number";
}

function holdsList(value: unknown, depth: number): boolean {
  if (depth > DEEPEST) return false;
  if (Array.isArray(value)) {
    return value.length > 0 && share(value, (item) => !isText(item) && item !== null) > 0.5;
  }
  return isRecord(value) && Object.values(value).some((inner) => holdsList(inner, depth + 1));
}

function isCard(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const names = Object.keys(value).slice(0, 20).filter((key) => cellOf(value[key])).map(nameIn);
  return names.some((name) => name?.role === "front" || name?.role === "back");
}

function entryOf(value: unknown): JsonEntry {
  if (!isRecord(value)) return Array.isArray(value) ? value : [value];
  const fields = flattened(value);
  return fields.length === 1 && !nameIn(fields[0][0]) ? fields[0] : new Map(fields);
}

function flattened(record: Fields, depth = 0): [string, string][] {
  return Object.entries(record).flatMap(([key, value]): [string, string][] => {
    const inner = Array.isArray(value) ? value[0] : value;
    if (!isRecord(inner) || depth > 1) return [[key, cellOf(value)]];
    const prefix = key.slice(0, LONGEST_NAME);
    return flattened(inner, depth + 1).map(([name, cell]) => [`${prefix} ${name}`, cell]);
  });
}

function mapEntries(map: Fields, depth: number): JsonEntry[] {
  const entries = Object.entries(map);
  const inner = entries.filter(([, value]) => typeof value === "object" && value !== null);
  if (inner.length === 1 && (entries.length === 1 || nameIn(inner[0][0]) || "title" in map)) {
    return jsonEntries(inner[0][1], depth + 1);
  }
  if (areColumns(entries)) return columnEntries(entries as [string, unknown[]][]);
  const records = entries.filter((entry): entry is [string, Fields] => isRecord(entry[1]));
  if (records.length <= entries.length / 2) return entries;
  const keys = records.flatMap(([, record]) => Object.keys(record));
  // Word entries all have the same keys, whereas topics have different words as keys.
  if (new Set(keys).size > 0.75 * keys.length) {
    return records.flatMap(([, topic]) => jsonEntries(topic, depth + 1));
  }
  return records.map(([key, record]) => new Map([["key", key], ...flattened(record)]));
}

function areColumns(entries: [string, unknown][]): boolean {
  return entries.length > 1 && entries.length < 10 &&
    entries.every(([key, value]) => Array.isArray(value) && nameIn(key));
}

function columnEntries(columns: [string, unknown[]][]): JsonEntry[] {
  return columns[0][1].map((_, row) =>
    new Map(columns.map(([key, cells]) => [key, cellOf(cells[row])]))
  );
}
