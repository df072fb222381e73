import { DatabaseSync } from "node:sqlite";
import { CONTENT_LIMITS } from "./limits.ts";
import { fieldsOf, itemsOf, stringOf } from "./loose.ts";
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

const MOST_FIELDS = 100;
const MOST_ROWS = 10_000;

/** Reads the SQLite file of an Anki collection, of the old schema or the new. */
export function readCollection(path: string): Collection {
  const db = new DatabaseSync(path);
  try {
    prepare(db);
    const isNew = isPlainTable(db, "fields") && isPlainTable(db, "templates");
    const notes = readNotes(db);
    const total = Number(db.prepare("SELECT count(*) AS n FROM notes").get()!.n);
    const types = isNew ? newTypes(db) : oldTypes(db);
    return { title: titleOf(db), types, notes, unread: total - notes.length };
  } finally {
    db.close();
  }
}

function prepare(db: DatabaseSync): void {
  db.exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
  if (!isPlainTable(db, "notes")) throw new Refused("damaged-file");
}

// Reading a view, a virtual table or a generated column would run the file's own SQL.
function isPlainTable(db: DatabaseSync, name: string): boolean {
  return db.prepare(`PRAGMA table_list(${name})`).get()?.type === "table" &&
    db.prepare(`PRAGMA table_xinfo(${name})`).all().every(({ hidden }) => !hidden);
}

function readNotes(db: DatabaseSync): Collection["notes"] {
  const query = `SELECT CAST(mid AS TEXT) AS type, substr(CAST(flds AS TEXT), 1, 100000) AS fields
    FROM notes NOT INDEXED`;
  return rows(db, query, CONTENT_LIMITS.pairs).map(({ type, fields }) => (
    { type: String(type), fields: String(fields ?? "").split("\x1f", MOST_FIELDS) }
  ));
}

function oldTypes(db: DatabaseSync): Collection["types"] {
  return new Map(
    Object.entries(oldJson(db, "models")).map(([id, type]) => {
      const { flds, tmpls } = fieldsOf(type);
      const { qfmt, afmt } = fieldsOf(itemsOf(tmpls)[0]);
      const fields = itemsOf(flds).slice(0, MOST_FIELDS)
        .map((field) => stringOf(fieldsOf(field).name) ?? "");
      return [id, { fields, question: stringOf(qfmt) ?? "", answer: stringOf(afmt) ?? "" }];
    }),
  );
}

function newTypes(db: DatabaseSync): Collection["types"] {
  const types: Collection["types"] = new Map();
  const select = (columns: string, table: string) =>
    rows(db, `SELECT CAST(ntid AS TEXT) AS id, ord, ${columns} FROM ${table}`, MOST_ROWS);
  for (const { id, ord, config } of select("substr(config, 1, 1000000) AS config", "templates")) {
    if (ord !== 0 || !(config instanceof Uint8Array)) continue;
    const [question, answer] = [1, 2].map((field) => protobufText(config, field));
    types.set(String(id), { fields: [], question, answer });
  }
  for (const { id, ord, name } of select("substr(name, 1, 200) AS name", "fields")) {
    const type = types.get(String(id));
    if (type && Number(ord) < MOST_FIELDS) type.fields[Number(ord)] = String(name);
  }
  return types;
}

/** The name that the decks in use share, as "French" for "French::Food" and "French::Verbs". */
function titleOf(db: DatabaseSync): string | undefined {
  if (!isPlainTable(db, "cards")) return undefined;
  const cards = rows(db, "SELECT CAST(did AS TEXT) AS id FROM cards", CONTENT_LIMITS.pairs);
  const used = new Set(cards.map(({ id }) => id));
  const query = "SELECT CAST(id AS TEXT) AS id, substr(name, 1, 500) AS name FROM decks";
  const decks = isPlainTable(db, "decks")
    ? rows(db, query, MOST_ROWS)
    : Object.entries(oldJson(db, "decks")).map(([id, deck]) => ({ id, name: fieldsOf(deck).name }));
  const paths = decks.filter(({ id }) => used.has(id))
    .map(({ name }) => (stringOf(name) ?? "").replaceAll("\x1f", "::").split("::", 20));
  const title = paths[0]?.findLast((part, at) => paths.every((path) => path[at] === part));
  return title === "Default" ? undefined : title || undefined;
}

function oldJson(db: DatabaseSync, column: string): Record<string, unknown> {
  if (!isPlainTable(db, "col")) return {};
  const [row] = rows(db, `SELECT substr(${column}, 1, ${CONTENT_LIMITS.json}) AS json FROM col`, 1);
  return fieldsOf(JSON.parse(stringOf(row?.json) ?? "{}"));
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
