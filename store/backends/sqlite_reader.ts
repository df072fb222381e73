import type { DatabaseSync, StatementSync } from "node:sqlite";
import type { Key, Slice, StoredEntry } from "./backend.ts";
import { nameOf, rangeOf } from "./names.ts";

const IN_RANGE = "FROM records WHERE key > ? AND key < ? ORDER BY key";
const SQL = {
  get: "SELECT * FROM records WHERE key = ?",
  forward: `SELECT * ${IN_RANGE} LIMIT ?`,
  backward: `SELECT * ${IN_RANGE} DESC LIMIT ?`,
  rowsAfter: "SELECT rowid, * FROM records WHERE rowid > ? ORDER BY rowid LIMIT 16",
  version: "SELECT version FROM records WHERE key = ?",
  // These read the index alone.
  keysForward: `SELECT key ${IN_RANGE} LIMIT ?`,
  keysBackward: `SELECT key ${IN_RANGE} DESC LIMIT ?`,
  keysAfter: "SELECT key FROM records WHERE +rowid > ? ORDER BY key",
};

interface Row {
  rowid: number;
  key: string;
  version: number;
  expires: number;
  text: string;
}

/** Tells whether SQLite has met a damaged page of its file. */
export function isCorruption(error: unknown): boolean {
  return /disk image is malformed/.test(String(error));
}

/** Reads the entries of a SQLite file. One on a damaged page has no text, and stops no listing. */
export class SqliteReader {
  readonly #database: DatabaseSync;
  readonly #sql: Record<keyof typeof SQL, StatementSync>;

  constructor(database: DatabaseSync) {
    const prepared = Object.entries(SQL).map(([name, sql]) => [name, database.prepare(sql)]);
    this.#database = database;
    this.#sql = Object.fromEntries(prepared);
  }

  get(key: Key): StoredEntry | undefined {
    try {
      const row = this.#sql.get.get(nameOf(key)) as Row | undefined;
      return row && entryOf(row, key);
    } catch (error) {
      if (!isCorruption(error)) throw error;
      return { key, version: this.#versionOf(key), expires: Number.MAX_SAFE_INTEGER, text: "" };
    }
  }

  list(prefix: Key, slice: Slice): StoredEntry[] {
    const { forward, backward, keysForward, keysBackward } = this.#sql;
    const bounds = [...rangeOf(prefix, slice), slice.limit];
    try {
      return rowsOf(slice.reverse ? backward : forward, bounds).map((row) => entryOf(row));
    } catch (error) {
      if (!isCorruption(error)) throw error;
      return [...this.#oneByOne(rowsOf(slice.reverse ? keysBackward : keysForward, bounds))];
    }
  }

  /** Reads the table, which works if the index is damaged, and past a damaged row goes by the index. */
  *scan(): Generator<StoredEntry> {
    this.#database.exec("BEGIN");
    let last = 0;
    try {
      for (let rows; (rows = rowsOf(this.#sql.rowsAfter, [last])).length > 0;) {
        yield* rows.map((row) => entryOf(row));
        last = rows.at(-1)!.rowid;
      }
    } catch (error) {
      if (!isCorruption(error)) throw error;
      yield* this.#oneByOne(rowsOf(this.#sql.keysAfter, [last]));
    } finally {
      this.#database.exec("ROLLBACK");
    }
  }

  // A long text lies on pages of its own. If only those are damaged, a commit still sees the version.
  #versionOf(key: Key): string {
    try {
      return String(this.#sql.version.get(nameOf(key))?.version);
    } catch {
      return "";
    }
  }

  *#oneByOne(keys: Pick<Row, "key">[]): Generator<StoredEntry> {
    for (const { key } of keys) {
      const entry = this.get(key.split("/"));
      if (entry) yield entry;
    }
  }
}

function rowsOf(statement: StatementSync, values: (string | number)[]): Row[] {
  return statement.all(...values) as unknown as Row[];
}

function entryOf(row: Row, key: Key = row.key.split("/")): StoredEntry {
  return { key, version: String(row.version), expires: row.expires, text: row.text };
}
