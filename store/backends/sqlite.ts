import { LRUCache } from "lru-cache";
import type { DatabaseSync, StatementSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import type { Backend, Check, Head, Key, Slice, StoredEntry, Write } from "./backend.ts";
import { SqliteReader } from "./sqlite_reader.ts";
import { Watchers } from "./watchers.ts";

// A new key starts at a random version, so that a removed and re-made key fails an old check.
const SQL = {
  head: "SELECT version, expires FROM records WHERE key = ?",
  put: `INSERT INTO records VALUES (?, random() & 0x3fffffff, ?, ?) ON CONFLICT DO UPDATE
    SET version = version + 1, expires = excluded.expires, text = excluded.text`,
  replace:
    "UPDATE records SET version = version + 1, expires = ?, text = ? WHERE key = ? AND version = ?",
  othersWrites: "PRAGMA data_version",
  remove: "DELETE FROM records WHERE key = ?",
  lastRow: "SELECT max(rowid) AS last FROM records",
  sweep: "DELETE FROM records WHERE expires <= ? AND rowid > ? AND rowid <= ?",
  countExpired: `SELECT total(expires <= ?) AS expired, count(*) AS rows FROM records
    WHERE rowid > ? AND rowid <= ?`,
  size: `SELECT (page_count - freelist_count) * page_size AS bytes
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
};

const ROWS_SWEPT_AT_ONCE = 2000;
const CACHED_CHARACTERS = 8_000_000;

interface Waiting extends PromiseWithResolvers<boolean> {
  checks: Check[];
  writes: Write[];
}

/** A back end on one SQLite file, in which the commits of one event-loop turn share a disk sync. */
export class SqliteBackend implements Backend {
  readonly #database: DatabaseSync;
  readonly #sql: Record<keyof typeof SQL, StatementSync>;
  readonly #reader: SqliteReader;
  readonly #watchers = new Watchers();
  /** The records that were written last, so that a game in play is not read back for each move. */
  readonly #recent = new LRUCache<string, StoredEntry>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => text.length + 1,
  });
  #othersWrites: unknown;
  #isFlushPlanned = false;
  #waiting: Waiting[] = [];
  #closed = false;

  constructor(database: DatabaseSync) {
    const prepared = Object.entries(SQL).map(([name, sql]) => [name, database.prepare(sql)]);
    this.#database = database;
    this.#sql = Object.fromEntries(prepared);
    this.#reader = new SqliteReader(database);
  }

  get(key: Key): Promise<StoredEntry | undefined> {
    this.#planFlush();
    return Promise.resolve(this.#recent.get(key.join("/")) ?? this.#reader.get(key));
  }

  peek(key: Key): Promise<Head | undefined> {
    const row = this.#sql.head.get(key.join("/"));
    return Promise.resolve(row && { version: String(row.version), expires: Number(row.expires) });
  }

  async list(prefix: Key, slice: Slice): Promise<StoredEntry[]> {
    // SQLite's calls are synchronous, so without this pause the pages of a long list would block
    // other requests.
    if (slice.after) await sleep(1);
    return this.#reader.list(prefix, slice);
  }

  async *scan(): AsyncGenerator<StoredEntry> {
    yield* this.#reader.scan();
  }

  size(): Promise<number> {
    return Promise.resolve(Number(this.#sql.size.get()!.bytes));
  }

  commit(checks: Check[], writes: Write[]): Promise<boolean> {
    const { promise, resolve, reject } = Promise.withResolvers<boolean>();
    this.#planFlush();
    this.#waiting.push({ checks, writes, promise, resolve, reject });
    return promise;
  }

  watch(key: Key, changed: () => void): () => void {
    return this.#watchers.add(key.join("/"), changed);
  }

  async expiredShare(now: number): Promise<number> {
    let [expired, all] = [0, 0];
    for await (const range of this.#rowRanges()) {
      const counts = this.#sql.countExpired.get(now, ...range)!;
      expired += Number(counts.expired);
      all += Number(counts.rows);
    }
    return expired / Math.max(1, all);
  }

  async sweep(now: number): Promise<void> {
    for await (const range of this.#rowRanges()) {
      if (this.#sql.sweep.run(now, ...range).changes) this.#recent.clear();
    }
  }

  scrub(): Promise<void> {
    this.#recent.clear();
    this.#emptyJournal();
    return Promise.resolve();
  }

  close(): void {
    this.#flush();
    this.#closed = true;
    this.#database.close();
  }

  // Other requests are served between two ranges.
  async *#rowRanges(): AsyncGenerator<[after: number, last: number]> {
    const last = Number(this.#sql.lastRow.get()!.last);
    for (let from = 0; from < last && !this.#closed; from += ROWS_SWEPT_AT_ONCE) {
      yield [from, from + ROWS_SWEPT_AT_ONCE];
      await new Promise((resolve) => setImmediate(resolve));
    }
  }

  #emptyJournal(): void {
    try {
      this.#database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // Whatever remains in the journal is overwritten by later commits.
    }
  }

  #planFlush(): void {
    if (this.#isFlushPlanned) return;
    // Another program, such as one that restores a backup, may have written to the file.
    const othersWrites = this.#sql.othersWrites.get()!.data_version;
    if (othersWrites !== this.#othersWrites) this.#recent.clear();
    this.#othersWrites = othersWrites;
    this.#isFlushPlanned = true;
    setImmediate(() => this.#flush());
  }

  #flush(): void {
    this.#isFlushPlanned = false;
    const batch = this.#waiting;
    this.#waiting = [];
    if (batch.length === 0) return;
    try {
      const applied = this.#inTransaction(() => batch.map((commit) => this.#apply(commit)));
      batch.forEach((commit, index) => this.#announce(commit, applied[index]));
    } catch (error) {
      this.#recent.clear();
      for (const commit of batch) commit.reject(error);
      // On a full disk, truncating the journal may free enough space.
      if (/full/.test(String(error))) this.#emptyJournal();
    }
  }

  #inTransaction<T>(work: () => T): T {
    this.#database.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.#database.exec("COMMIT");
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  #rollBack(): void {
    try {
      this.#database.exec("ROLLBACK");
    } catch {
      // After some errors SQLite has rolled back already, and Deno 2.5 cannot tell whether it has.
    }
  }

  #apply({ checks, writes }: Waiting): boolean {
    if (checks.length === 1 && writes.length === 1 && this.#replace(checks[0], writes[0])) {
      return true;
    }
    const holds = ({ key, version }: Check) =>
      this.#sql.head.get(key.join("/"))?.version?.toString() === version;
    if (!checks.every(holds)) return false;
    for (const { key, content } of writes) {
      this.#recent.delete(key.join("/"));
      if (content) this.#sql.put.run(key.join("/"), content.expires, content.text);
      else this.#sql.remove.run(key.join("/"));
    }
    return true;
  }

  // A move checks and writes one record, which one statement can do.
  #replace(check: Check, { key, content }: Write): boolean {
    const [name, version] = [key.join("/"), Number(check.version)];
    if (!content || check.version === undefined || check.key.join("/") !== name) return false;
    const { text, expires } = content;
    if (!this.#sql.replace.run(expires, text, name, version).changes) return false;
    this.#recent.set(name, { key, version: String(version + 1), expires, text });
    return true;
  }

  #announce({ resolve, writes }: Waiting, applied: boolean): void {
    resolve(applied);
    if (!applied || this.#watchers.size === 0) return;
    for (const { key } of writes) this.#watchers.notify(key.join("/"));
  }
}
