import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { DatabaseSync } from "node:sqlite";
import zlib from "node:zlib";
import { scratch } from "./scratch.ts";
import { joined } from "./zipped.ts";

/** An Anki deck with one kind of note, which is the basic kind unless said. */
export interface AnkiDeck {
  notes: string[][];
  name?: string;
  fields?: string[];
  question?: string;
  answer?: string;
  media?: Record<string, Uint8Array>;
  /** Run on the collection once it is made. */
  sql?: string;
}

const BASIC = {
  name: "Default",
  fields: ["Front", "Back"],
  question: "{{Front}}",
  answer: "{{FrontSide}}<hr>{{Back}}",
  media: {},
  sql: "",
};

// Anki's own collation cannot be named until the tables are filled.
const NEW_SCHEMA = `
  CREATE TABLE fields (ntid, ord, name COLLATE nocase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
  CREATE TABLE templates (ntid, ord, name COLLATE nocase, config, PRIMARY KEY (ntid, ord))
    WITHOUT ROWID;
  CREATE UNIQUE INDEX field_names ON fields (name, ntid);
  CREATE TABLE decks (id INTEGER PRIMARY KEY, name COLLATE nocase)`;
const COLLATE = `PRAGMA writable_schema = ON;
  UPDATE sqlite_schema SET sql = replace(sql, 'nocase', 'unicase')`;
const OPTIONS = { defensive: false, allowExtension: false };

/** The parts of a package as Anki wrote it before version 2.1.50. */
export function oldAnkiParts(deck: AnkiDeck): Record<string, Uint8Array> {
  const { name, fields, question: qfmt, answer: afmt, media } = { ...BASIC, ...deck };
  const models = { 1: { flds: fields.map((name) => ({ name })), tmpls: [{ qfmt, afmt }] } };
  const file = collection(deck, (db) => {
    db.exec("CREATE TABLE col (models, decks)");
    insert(db, "col", [[JSON.stringify(models), JSON.stringify({ 1: { name } })]]);
  });
  const names = joined([JSON.stringify({ ...Object.keys(media) })]);
  return { "collection.anki2": file, media: names, ...numbered(media) };
}

/** The parts of a newer package, which `newAnkiParts` goes on to compress. */
export function plainAnkiParts(deck: AnkiDeck): Record<string, Uint8Array> {
  const { name, fields, question, answer, media } = { ...BASIC, ...deck };
  const file = collection(deck, (db) => {
    db.exec(NEW_SCHEMA);
    insert(db, "fields", fields.map((field, at) => [1n, at, field]));
    insert(db, "templates", [[1n, 0, "Card", message(question, answer)]]);
    insert(db, "decks", [[1n, name.replaceAll("::", "\x1f")]]);
    db.exec(COLLATE);
  });
  const names = joined(Object.keys(media).map((name) => message(message(name))));
  return { "collection.anki21b": file, media: names, ...numbered(media) };
}

/** The parts of a newer package, with the notice that it holds for older versions. */
export function newAnkiParts(deck: AnkiDeck): Record<string, Uint8Array> {
  const notice = oldAnkiParts({ notes: [["Update Anki", "to read this"]] });
  return { ...notice, ...compressed(plainAnkiParts(deck)) };
}

/** Each part compressed with Zstandard. */
export function compressed(parts: Record<string, Uint8Array>): Record<string, Uint8Array> {
  return Object.fromEntries(
    Object.entries(parts).map(([path, bytes]) => [path, zlib.zstdCompressSync(bytes)]),
  );
}

function collection({ notes, sql = "" }: AnkiDeck, fill: (db: DatabaseSync) => void): Uint8Array {
  using folder = scratch();
  const db = new DatabaseSync(folder.path("collection"), OPTIONS);
  db.exec("PRAGMA page_size = 512; PRAGMA synchronous = OFF; BEGIN");
  db.exec("CREATE TABLE notes (mid, flds); CREATE TABLE cards (did); INSERT INTO cards VALUES (1)");
  insert(db, "notes", notes.map((fields) => [1n, fields.join("\x1f")]));
  fill(db);
  db.exec(`${sql}; COMMIT`);
  db.close();
  return Deno.readFileSync(folder.path("collection"));
}

function insert(
  db: DatabaseSync,
  table: string,
  rows: (bigint | number | string | Uint8Array)[][],
): void {
  for (const row of rows) {
    db.prepare(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`).run(...row);
  }
}

function message(...fields: (string | Uint8Array)[]): Uint8Array {
  const writer = new BinaryWriter();
  fields.forEach((field, at) =>
    writer.tag(at + 1, WireType.LengthDelimited).bytes(joined([field]))
  );
  return writer.finish();
}

function numbered(media: Record<string, Uint8Array>): Record<string, Uint8Array> {
  return Object.fromEntries(Object.values(media).entries());
}
