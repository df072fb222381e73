import { DatabaseSync } from "node:sqlite";
import { fieldsOf, itemsOf, stringOf } from "./json_values.ts";
import { CONTENT_LIMITS } from "./limits.ts";
import { protobufText } from "./protobuf.ts";
import { allowance, Refused } from "./refusal.ts";

/** A kind of note: its fields' names, and the templates of its first card. */
export interface NoteType {
  fields: string[];
  question: string;
  answer: string;
}

/** What is read of an Anki collection; `unread` counts the notes past the limit. */
export interface Collection {
  title?: string;
  types: Map<string, NoteType>;
  notes: { type: string; fields: string[] }[];
  unread: number;
}

const MAX_FIELDS = 100;
const MAX_ROWS = 10_000;
// The file is a copy of our own, whose schema `prepare` must change.
const OPTIONS = { defensive: false, allowExtension: false };
const COUNT = "SELECT count(*) AS n FROM (SELECT 1 FROM notes LIMIT 1000000)";

/** Reads the SQLite file of an Anki collection, of the old schema or the new. */
export function readCollection(path: string): Collection {
  const db = new DatabaseSync(path, OPTIONS);
  try {
    prepare(db);
    const isNew = isPlainTable(db, "fields") && isPlainTable(db, "templates");
    const notes = readNotes(db);
    const total = Number(db.prepare(COUNT).get()!.n);
    const types = isNew ? newTypes(db) : oldTypes(db);
    return { title: titleOf(db), types, notes, unread: total - notes.length };
  } finally {
    db.close();
  }
}

function prepare(db: DatabaseSync): void {
  db.exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
  // SQLite reads no table that names a collation it lacks, and Anki has one of its own.
  db.exec(`PRAGMA synchronous = OFF; PRAGMA writable_schema = ON;
    UPDATE sqlite_schema SET sql = replace(sql, 'COLLATE unicase', '') WHERE sql LIKE '%unicase%';
    PRAGMA writable_schema = RESET`);
  if (!isPlainTable(db, "notes")) throw new Refused("damaged-file");
}

// Reading a view, a virtual table or a generated column would run the file's own SQL.
function isPlainTable(db: DatabaseSync, name: string): boolean {
  return db.prepare(`PRAGMA table_list(${name})`).get()?.type === "table" &&
    db.prepare(`PRAGMA table_xinfo(${name})`).all().every(({ hidden }) => !hidden);
}

function readNotes(db: DatabaseSync): Collection["notes"] {
  const query = `SELECT CAST(mid AS TEXT) AS type, ${upTo(100_000, "flds")} FROM notes NOT INDEXED`;
  return rows(db, query, CONTENT_LIMITS.pairs).map(({ type, flds }) => (
    { type: String(type), fields: String(flds ?? "").split("\x1f", MAX_FIELDS) }
  ));
}

function oldTypes(db: DatabaseSync): Collection["types"] {
  return new Map(
    Object.entries(oldJson(db, "models")).map(([id, type]) => {
      const { flds, tmpls } = fieldsOf(type);
      const { qfmt, afmt } = fieldsOf(itemsOf(tmpls)[0]);
      const fields = itemsOf(flds).slice(0, MAX_FIELDS)
        .map((field) => stringOf(fieldsOf(field).name) ?? "");
      return [id, { fields, question: stringOf(qfmt) ?? "", answer: stringOf(afmt) ?? "" }];
    }),
  );
}

function newTypes(db: DatabaseSync): Collection["types"] {
  const types: Collection["types"] = new Map();
  const select = (columns: string, table: string) =>
    rows(db, `SELECT CAST(ntid AS TEXT) AS id, ord, ${columns} FROM ${table}`, MAX_ROWS);
  for (const { id, ord, config } of select(upTo(1_000_000, "config"), "templates")) {
    if (ord !== 0 || !(config instanceof Uint8Array)) continue;
    const [question, answer] = [1, 2].map((field) => protobufText(config, field));
    types.set(String(id), { fields: [], question, answer });
  }
  for (const { id, ord, name } of select(upTo(500, "name"), "fields")) {
    const type = types.get(String(id));
    if (type && Number(ord) < MAX_FIELDS) type.fields[Number(ord)] = String(name);
  }
  return types;
}

/** The name that the decks in use share, as "French" for "French::Food" and "French::Verbs". */
function titleOf(db: DatabaseSync): string | undefined {
  if (!isPlainTable(db, "cards")) return undefined;
  const cards = rows(db, "SELECT CAST(did AS TEXT) AS id FROM cards", CONTENT_LIMITS.pairs);
  const used = new Set(cards.map(({ id }) => id));
  const query = `SELECT CAST(id AS TEXT) AS id, ${upTo(1000, "name")} FROM decks`;
  const decks = isPlainTable(db, "decks")
    ? rows(db, query, MAX_ROWS)
    : Object.entries(oldJson(db, "decks")).map(([id, deck]) => ({ id, name: fieldsOf(deck).name }));
  const paths = decks.filter(({ id }) => used.has(id))
    .map(({ name }) => (stringOf(name) ?? "").replaceAll("\x1f", "::").split("::", 20));
  const title = paths[0]?.findLast((part, at) => paths.every((path) => path[at] === part));
  return title === "Default" ? undefined : title || undefined;
}

function oldJson(db: DatabaseSync, column: string): Record<string, unknown> {
  if (!isPlainTable(db, "col")) return {};
  const [row] = rows(db, `SELECT ${upTo(CONTENT_LIMITS.json, column)} FROM col`, 1);
  return fieldsOf(JSON.parse(stringOf(row?.[column]) ?? "{}"));
}

/** Selects a column, or null where it is longer, which SQLite can tell without loading it. */
function upTo(bytes: number, column: string): string {
  return `iif(octet_length(${column}) <= ${bytes}, ${column}, NULL) AS ${column}`;
}

function rows(db: DatabaseSync, query: string, most: number): Record<string, unknown>[] {
  const spend = allowance(CONTENT_LIMITS.markup / 2, "too-much-text");
  const found = [];
  for (const row of db.prepare(`${query} LIMIT ${most}`).iterate()) {
    for (const value of Object.values(row)) spend((value as string | null)?.length ?? 0);
    found.push(row);
  }
  return found;
}
