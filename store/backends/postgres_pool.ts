// @ts-types="@types/pg"
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type ClientConfig, DatabaseError, Pool, type QueryResultRow } from "pg";
import { prepareSchema } from "./postgres_schema.ts";

/** The most connections that one instance holds for queries; live views take one more. */
export const POOL_SIZE = 8;

const TIMEOUTS = { connectionTimeoutMillis: 4000, query_timeout: 5000 };
const RESEND_AFTER_MS = [0, 100, 400, 1000];
const TLS_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

/** A bounded pool of connections to one PostgreSQL database. */
export class Connections {
  readonly #config: ClientConfig;
  readonly #pool: Pool;

  private constructor(config: ClientConfig) {
    this.#config = config;
    // The pool drops a broken connection, and its user gets the error, so there is nothing to do
    // here.
    this.#pool = new Pool({ ...config, max: POOL_SIZE })
      .on("error", () => {})
      .on("connect", (client) => client.on("error", () => {}));
  }

  /** Connects with TLS as libpq would for the address, and brings the schema up to date. */
  static async open(address: string): Promise<Connections> {
    const [first, fallback] = configsFor(address);
    const config = await prepared(first).catch((error) => {
      if (fallback && /does not support SSL/.test(error.message)) return prepared(fallback);
      throw error;
    }).catch(inPlainWords);
    return new Connections(config);
  }

  /** Runs a statement that is safe to repeat, and repeats it if its answer is lost. */
  async query<Row extends QueryResultRow>(sql: string, values: unknown[] = []): Promise<Row[]> {
    for (let attempt = 0;; attempt++) {
      const client = await this.#pool.connect();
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

async function prepared(config: ClientConfig): Promise<ClientConfig> {
  // An upgrade, or the wait for another instance's, may take longer than a query should.
  const client = clientFor({ ...config, query_timeout: undefined });
  try {
    await client.connect();
    await prepareSchema(client);
    return config;
  } finally {
    await client.end();
  }
}

function configsFor(address: string): ClientConfig[] {
  const [, base, query] = address.match(/^([^?]*)\??(.*)$/s)!;
  const fields = new URLSearchParams(query);
  const asked = fields.get("sslmode") ?? (fields.get("ssl") === "true" ? "verify-full" : "prefer");
  if (!TLS_MODES.includes(asked)) throw new Error(`sslmode must be one of ${TLS_MODES.join(", ")}`);
  const modes = asked === "prefer" || asked === "allow" ? ["prefer", "disable"] : [asked];
  return modes.map((sslmode) => {
    const all = new URLSearchParams({ ...Object.fromEntries(fields), sslmode });
    all.set("uselibpqcompat", "true");
    const connectionString = `${base}?${all}`;
    return { connectionString, fallback_application_name: "flipside", ...TIMEOUTS };
  });
}
