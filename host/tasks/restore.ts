import { DatabaseSync } from "node:sqlite";
import { HostError } from "@/host/settings.ts";
import type { Backend } from "@/store/backends/backend.ts";
import { fileOf, shown } from "@/store/backends/location.ts";
import { SqliteBackend } from "@/store/backends/sqlite.ts";
import { verifyFile } from "@/store/backends/sqlite_file.ts";
import { claimFile } from "@/store/backends/sqlite_lock.ts";
import {
  amountOf,
  copyRecords,
  DB_HELP,
  exists,
  failedTo,
  finished,
  openOrCreate,
  runTask,
  siteLocation,
  timestamp,
} from "./task.ts";

const help = `Usage: deno task restore BACKUP [--db LOCATION]

Makes a backup the site's database. Stop the site first. A database file is set aside, not deleted.
PostgreSQL or a hosted KV must be empty.

${DB_HELP}`;

await runTask({ help, count: 1, flags: ["db"] }, async ([backup], flags) => {
  const source = await openBackup(backup).catch(failedTo(`restore from ${backup}`));
  const location = siteLocation(flags);
  const file = fileOf(location);
  if (file && await exists(file)) await setAside(file);
  const copied = await copyRecords(source, await openOrCreate(location), 0)
    .catch(failedTo(`restore into ${shown(location)}`));
  console.log(`Restored and checked ${amountOf(copied)} in ${shown(location)}.`);
});

// The backup is checked in full before the site's database is touched.
async function openBackup(file: string): Promise<Backend> {
  if (!await exists(file)) throw new Error("there is no database there");
  const database = new DatabaseSync(file, { readOnly: true });
  verifyFile(database);
  return await finished(new SqliteBackend(database), file);
}

// The journal goes with it, or SQLite would apply it to the new file.
async function setAside(file: string): Promise<void> {
  if (!claimFile(file)) throw new HostError(`A site is running on ${file}. Stop it first.`);
  const aside = `${file}.replaced-${timestamp()}`;
  for (const end of ["-wal", "-shm"]) await Deno.rename(file + end, aside + end).catch(() => {});
  await Deno.rename(file, aside);
  console.log(`The old database is now ${aside}.`);
}
