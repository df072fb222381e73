import { dirname } from "node:path";
import type { Backend } from "./backend.ts";
import { KvBackend } from "./kv.ts";
import { SqliteBackend } from "./sqlite.ts";

/** Opens the database at a location: `kv`, `kv:PATH`, or the path of a SQLite file. */
export async function openBackend(location: string, now: () => number): Promise<Backend> {
  if (location === "kv") return new KvBackend(await Deno.openKv(), now);
  const path = location.replace(/^kv:/, "");
  await Deno.mkdir(dirname(path), { recursive: true });
  if (path !== location) return new KvBackend(await Deno.openKv(path), now);
  // Imported here so that a host on Deno KV never needs SQLite.
  const { openSqliteFile } = await import("./sqlite_file.ts");
  return new SqliteBackend(openSqliteFile(path));
}
