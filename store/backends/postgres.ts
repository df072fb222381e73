import type { Backend, Check, Head, Key, Slice, StoredEntry, Write } from "./backend.ts";
import { Batcher } from "./batcher.ts";
import { nameOf, rangeOf } from "./names.ts";
import { PostgresListener } from "./postgres_listener.ts";
import type { Connections } from "./postgres_pool.ts";

// A long text is fetched separately. In a batch it would delay every pick, and make the batch's
// size unbounded.
const LONG = 64_000;

// What a row takes beside its key and text, with its entry in the index.
const ROW_BYTES = 100;

const COLUMNS = "key, version::text, expires::float8";
const SQL = {
  heads: `SELECT ${COLUMNS} FROM flipside_records WHERE key = ANY ($1)`,
  short: `SELECT ${COLUMNS}, CASE WHEN octet_length(text) <= ${LONG} THEN text END AS text
    FROM flipside_records WHERE key = ANY ($1)`,
  whole: `SELECT ${COLUMNS}, text FROM flipside_records WHERE key = ANY ($1)`,
  list: `SELECT ${COLUMNS}, text FROM flipside_records WHERE key > $1 AND key < $2 ORDER BY key`,
  // A page ends after 1,000 rows, or with the row that passes 4 MB.
  scan: `SELECT ${COLUMNS}, text FROM (
      SELECT *, sum(octet_length(text)) OVER (ORDER BY key) - octet_length(text) AS bytes_before
      FROM flipside_records WHERE key > $1 ORDER BY key LIMIT 1000
    ) page WHERE bytes_before < 4000000 ORDER BY key`,
  size:
    `SELECT coalesce(sum(octet_length(key) + octet_length(text) + ${ROW_BYTES}), 0)::float8 AS bytes
    FROM flipside_records`,
  expiredShare:
    "SELECT coalesce(avg((expires <= $1)::int), 0)::float8 AS share FROM flipside_records",
  commit: "SELECT flipside_commit($1, $2, $3) AS applied",
  sweep: `WITH page AS (SELECT key FROM flipside_records WHERE key > $1 ORDER BY key LIMIT 2000),
    gone AS (DELETE FROM flipside_records WHERE key IN (SELECT key FROM flipside_records
      WHERE key IN (TABLE page) AND expires <= $2 FOR UPDATE SKIP LOCKED))
    SELECT max(key) AS last FROM page`,
  sweepReceipts: `WITH gone AS (DELETE FROM flipside_receipts WHERE batch IN (SELECT batch
      FROM flipside_receipts WHERE made < now() - interval '1 hour' LIMIT 20000
      FOR UPDATE SKIP LOCKED) RETURNING 1)
    SELECT count(*)::int AS removed FROM gone`,
};

type Row<Text = string> = Head & { key: string; text: Text };

interface Commit {
  checks: { key: string; version?: string }[];
  writes: { key: string; text?: string; expires?: number }[];
}

const MANY = { items: 128, atOnce: 2 };
const SINGLY = { items: 1, atOnce: 1 };

/** A back end on PostgreSQL, in which calls that come together share a round trip and a disk sync. */
export class PostgresBackend implements Backend {
  readonly #connections: Connections;
  readonly #listener: PostgresListener;
  readonly #heads = new Batcher({ items: 1000, atOnce: 1 }, this.#reader<never>(SQL.heads));
  readonly #shortReads = new Batcher(MANY, this.#reader<string | null>(SQL.short));
  readonly #longReads = new Batcher(SINGLY, this.#reader<string>(SQL.whole));
  readonly #shortCommits = new Batcher(MANY, (commits: Commit[]) => this.#send(commits));
  readonly #longCommits = new Batcher(SINGLY, (commits: Commit[]) => this.#send(commits));

  constructor(connections: Connections) {
    this.#connections = connections;
    this.#listener = new PostgresListener(
      connections,
      async (name) => (await this.#heads.add(name))?.version,
    );
  }

  async get(key: Key): Promise<StoredEntry | undefined> {
    const short = await this.#shortReads.add(storable(key));
    const row = short?.text === null ? await this.#longReads.add(storable(key)) : short;
    return row && { ...row, key, text: row.text! };
  }

  peek(key: Key): Promise<Head | undefined> {
    return this.#heads.add(storable(key));
  }

  async list(prefix: Key, slice: Slice): Promise<StoredEntry[]> {
    const sql = `${SQL.list} ${slice.reverse ? "DESC" : ""} LIMIT $3`;
    const bounds = rangeOf(prefix, slice).map((name) => storable([name]));
    const rows = await this.#connections.query<Row>(sql, [...bounds, slice.limit]);
    return rows.map((row) => ({ ...row, key: row.key.split("/") }));
  }

  commit(checks: Check[], writes: Write[]): Promise<boolean> {
    const length = writes.reduce((sum, { content }) => sum + (content?.text.length ?? 0), 0);
    return (length > LONG ? this.#longCommits : this.#shortCommits).add({
      checks: checks.map(({ key, version }) => ({ key: storable(key), version })),
      writes: writes.map(({ key, content }) => {
        return { key: storable(key), text: content?.text, expires: content?.expires };
      }),
    });
  }

  watch(key: Key, changed: () => void): () => void {
    return this.#listener.watch(storable(key), changed);
  }

  async *scan(): AsyncGenerator<StoredEntry> {
    using snapshot = await this.#connections.snapshot();
    for (let after: string | undefined = ""; after !== undefined;) {
      const rows: Row[] = await snapshot.query<Row>(SQL.scan, [after]);
      yield* rows.map((row) => ({ ...row, key: row.key.split("/") }));
      after = rows.at(-1)?.key;
    }
  }

  async size(): Promise<number> {
    return (await this.#connections.query<{ bytes: number }>(SQL.size))[0].bytes;
  }

  async expiredShare(now: number): Promise<number> {
    return (await this.#connections.query<{ share: number }>(SQL.expiredShare, [now]))[0].share;
  }

  async sweep(now: number): Promise<void> {
    for (let last: string | null = ""; last !== null;) {
      [{ last }] = await this.#connections.query<{ last: string | null }>(SQL.sweep, [last, now]);
    }
    for (let removed = 1; removed > 0;) {
      [{ removed }] = await this.#connections.query<{ removed: number }>(SQL.sweepReceipts);
    }
  }

  async close(): Promise<void> {
    await this.#listener.close();
    await this.#connections.close();
  }

  #reader<Text>(sql: string): (names: string[]) => Promise<(Row<Text> | undefined)[]> {
    return async (names) => {
      const rows = await this.#connections.query<Row<Text>>(sql, [names]);
      const byName = new Map(rows.map((row) => [row.key, row]));
      return names.map((name) => byName.get(name));
    };
  }

  // A batch that is sent again under its id is not run again, but answered from its receipt.
  async #send(commits: Commit[]): Promise<boolean[]> {
    const names = commits.flatMap(({ writes }) => writes.map(({ key }) => key));
    const values = [
      crypto.randomUUID(),
      JSON.stringify(commits),
      this.#listener.payloadsFor(names),
    ];
    try {
      return (await this.#connections.query<{ applied: boolean[] }>(SQL.commit, values))[0].applied;
    } finally {
      this.#listener.notify(names);
    }
  }
}

// An id from a URL may contain characters that PostgreSQL's text cannot, which would fail its whole
// batch.
function storable(key: Key): string {
  return nameOf(key).toWellFormed().replaceAll("\0", "\ufffd");
}
