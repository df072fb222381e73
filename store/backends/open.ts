import type { Backend } from "./backend.ts";
import { withDeadline } from "./deadline.ts";
import { KvBackend } from "./kv.ts";
import { SqliteBackend } from "./sqlite.ts";

// KV queues every call behind one that waits for a lock or a connection.
const KV_DEADLINE_MS = 8000;

/** Opens the database at a location: `kv`, `kv:PATH`, or the path of a SQLite file. */
export async function openBackend(location: string, now: () => number): Promise<Backend> {
  if (location === "kv") return openKv(undefined, now);
  const path = location.replace(/^kv:/, "");
  if (!/^https?:/.test(path)) {
    await Deno.mkdir(path.replace(/[^/\\]*$/, "") || ".", { recursive: true });
  }
  if (isKv(location)) return openKv(path, now);
  // Imported here so that a host on Deno KV never needs SQLite.
  const { openSqliteFile } = await import("./sqlite_file.ts");
  return new SqliteBackend(openSqliteFile(path));
}

/** Tells whether a location names Deno KV. */
export function isKv(location: string): boolean {
  return /^kv(:|$)/.test(location);
}

async function openKv(path: string | undefined, now: () => number): Promise<Backend> {
  return withDeadline(new KvBackend(await Deno.openKv(path), now), KV_DEADLINE_MS);
}
