// @ts-types="@types/pg"
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type ClientConfig, DatabaseError, Pool, type QueryResultRow } from "pg";
import { retryWhile } from "@/lib/retry.ts";
import { configsFor } from "./postgres_address.ts";
import { prepareSchema } from "./postgres_schema.ts";

/** The most connections that one instance holds by default, with the one for live views. */
export const DEFAULT_CONNECTIONS = 9;

const RESEND_AFTER_MS = [0, 100, 400, 1000];
const CONNECTION_WAIT_MS = 7000;
const TOO_MANY_CONNECTIONS = "53300";

/** A connection on which every query sees the database as it stood at the first. */
export interface Snapshot extends Disposable {
  query<Row extends QueryResultRow>(sql: string, values: unknown[]): Promise<Row[]>;
}

/** A bounded pool of connections to one PostgreSQL database. */
export class Connections {
  /** Whether a connection is left to listen on, outside the pool. */
  readonly canListen: boolean;
  readonly #config: ClientConfig;
  readonly #pool: Pool;

  private constructor(config: ClientConfig, most: number) {
    this.canListen = most > 1;
    this.#config = config;
    // The pool drops a broken connection, and its user gets the error, so there is nothing to do
    // here.
    this.#pool = new Pool({ ...config, max: Math.max(1, most - 1) })
      .on("error", () => {})
      .on("connect", (client) => client.on("error", () => {}));
  }

  /**
   * Connects with TLS as libpq would for the address, and brings the schema up to date. Unless `most`
   * is given, it takes at most half of the connections that its role may have, so that a second
   * instance can start.
   */
  static async open(address: string, most?: number): Promise<Connections> {
    const [first, fallback] = configsFor(address);
    const { config, allowed } = await prepared(first).catch((error) => {
      if (fallback && /does not support SSL/.test(error.message)) return prepared(fallback);
      throw error;
    }).catch(inPlainWords);
    return new Connections(config, most ?? Math.min(DEFAULT_CONNECTIONS, Math.floor(allowed / 2)));
  }

  /** Runs a statement that is safe to repeat, and repeats it if its answer is lost. */
  async query<Row extends QueryResultRow>(sql: string, values: unknown[] = []): Promise<Row[]> {
    for (let attempt = 0;; attempt++) {
      const client = await waitForConnection(() => this.#pool.connect());
      try {
        const { rows } = await client.query<Row>(sql, values);
        client.release();
        return rows;
      } catch (error) {
        client.release(true);
        if (isAnswer(error) || attempt === RESEND_AFTER_MS.length) throw error;
        await sleep(RESEND_AFTER_MS[attempt]);
      }
    }
  }

  /** Takes a connection out of the pool, and begins a read-only transaction on it. */
  async snapshot(): Promise<Snapshot> {
    const client = await waitForConnection(() => this.#pool.connect());
    const begun = client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    return {
      query: async (sql, values) => (await begun, await client.query(sql, values)).rows,
      [Symbol.dispose]: () => client.release(true),
    };
  }

  /** Returns a client that is outside the pool, and not yet connected. */
  apart(): Client {
    return clientFor(this.#config);
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}

// Error classes 08 and 57P are about the connection, and do not say whether the statement ran.
function isAnswer(error: unknown): boolean {
  return error instanceof DatabaseError && !/^(08|57P)/.test(error.code ?? "");
}

function inPlainWords(error: Error): never {
  if (/password must be/.test(error.message)) throw new Error("the server asks for a password");
  if (!/Invalid URL|URI malformed/.test(error.message)) throw error;
  throw new Error("the address is malformed; write /, ?, # and % in a password as %2F and so on");
}

function clientFor(config: ClientConfig): Client {
  return new Client(config).on("error", () => {});
}

// Other instances, or a backup, may hold all the connections that the server allows.
function waitForConnection<T>(connect: () => Promise<T>): Promise<T> {
  const isFull = (error: unknown) =>
    error instanceof DatabaseError && error.code === TOO_MANY_CONNECTIONS;
  return retryWhile(isFull, CONNECTION_WAIT_MS, connect);
}

async function prepared(config: ClientConfig): Promise<{ config: ClientConfig; allowed: number }> {
  // An upgrade, or the wait for another instance's, may take longer than a query should.
  const client = await waitForConnection(async () => {
    const client = clientFor({ ...config, query_timeout: undefined });
    await client.connect();
    return client;
  });
  try {
    await prepareSchema(client);
    const { rows: [{ allowed }] } = await client.query(
      `SELECT least(nullif(rolconnlimit, -1), nullif(datconnlimit, -1)) AS allowed
        FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()`,
    );
    return { config, allowed: allowed ?? Infinity };
  } finally {
    await client.end();
  }
}
