import type { Backend } from "./backend.ts";
import { withDeadline } from "./deadline.ts";
import { KvBackend } from "./kv.ts";
import { onceUnlocked } from "./kv_lock.ts";
import { fileOf, isAddress, isKv, isPostgres } from "./location.ts";
import { SqliteBackend } from "./sqlite.ts";
import { Throttle } from "./throttle.ts";

const DEADLINE_MS = 8000;

/** How a database is opened. */
export interface OpenOptions {
  /** The most connections to PostgreSQL. */
  pool?: number;
  /** For how long SQLite waits while another process writes. */
  lockWaitMs?: number;
}

/** Opens the database at a location: `postgres://…`, `kv`, `kv:PATH`, or a SQLite file's path. */
export async function openBackend(
  location: string,
  now: () => number,
  { pool, lockWaitMs }: OpenOptions = {},
): Promise<Backend> {
  const file = fileOf(location);
  if (file) await Deno.mkdir(file.replace(/[^/\\]*$/, "") || ".", { recursive: true, mode: 0o700 });
  if (isKv(location)) return openKv(location.slice("kv:".length) || undefined, now);
  if (isPostgres(location)) return openPostgres(location, pool);
  if (isAddress(location)) throw new Error("an address must begin with postgres://");
  // Each driver is imported here, so that a host needs only its own.
  const { openSqliteFile } = await import("./sqlite_file.ts");
  return new SqliteBackend(openSqliteFile(location, lockWaitMs));
}

async function openKv(path: string | undefined, now: () => number): Promise<Backend> {
  const backend = new KvBackend(await onceUnlocked(() => Deno.openKv(path)), now);
  return withDeadline(backend, DEADLINE_MS, new Throttle(DEADLINE_MS));
}

async function openPostgres(address: string, pool?: number): Promise<Backend> {
  if (!isAddress(address)) throw new Error("an address must begin with postgres://");
  const { PostgresBackend } = await import("./postgres.ts");
  const { Connections } = await import("./postgres_pool.ts");
  return withDeadline(new PostgresBackend(await Connections.open(address, pool)), DEADLINE_MS);
}
