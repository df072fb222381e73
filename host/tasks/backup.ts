import { join } from "node:path";
import { HostError, wholeNumber } from "@/host/settings.ts";
import type { Backend } from "@/store/backends/backend.ts";
import { SqliteBackend } from "@/store/backends/sqlite.ts";
import { openSqliteFile, verifyFile } from "@/store/backends/sqlite_file.ts";
import type { Copied } from "@/store/copy.ts";
import {
  amountOf,
  copyRecords,
  DB_HELP,
  failedTo,
  openExisting,
  runTask,
  siteLocation,
  timestamp,
} from "./task.ts";

const help = `Usage: deno task backup FOLDER [--keep N] [--db LOCATION]

Writes a dated, checked snapshot of the site into FOLDER, as a SQLite file. The site may be running.

  --keep N       How many backups stay in FOLDER. Default: 14.
${DB_HELP}`;

const BACKUP_NAME = /^flipside-\d{4}-\d\d-\d\dT[\d.-]+Z\.db$/;

await runTask({ help, count: 1, flags: ["keep", "db"] }, async ([folder], flags) => {
  const keep = wholeNumber("--keep", flags.keep ?? "14", 100_000, 1);
  if (!(await Deno.stat(folder).catch(() => undefined))?.isDirectory) {
    throw new HostError(`There is no folder at ${folder}.`);
  }
  const older = (await Array.fromAsync(Deno.readDir(folder), ({ name }) => name))
    .filter((name) => BACKUP_NAME.test(name)).sort().reverse();
  const file = join(folder, `flipside-${timestamp()}.db`);
  const copied = await writeBackup(await openExisting(siteLocation(flags)), file)
    .catch(failedTo(`write a backup into ${folder}`));
  if (copied.damaged.length > 0) {
    // Under this name it is never counted as one of the backups to keep.
    const rescued = file.replace(/\.db$/, "-damaged.db");
    await Deno.rename(file, rescued);
    throw new HostError(
      `The database is damaged. The ${amountOf(copied)} that could be read are in ${rescued}.`,
    );
  }
  console.log(`Wrote and checked ${amountOf(copied)} in ${file}.`);
  for (const name of older.slice(keep - 1)) await Deno.remove(join(folder, name));
});

// The file gets its name only once it is whole, so a failed backup is never taken for a good one.
async function writeBackup(source: Backend, file: string): Promise<Copied> {
  const partial = `${file}.partial`;
  try {
    await Deno.writeFile(partial, new Uint8Array(), { mode: 0o600 });
    // Expired records are kept too, or a wrong clock would give an empty backup.
    const copied = await copyRecords(source, new SqliteBackend(openSqliteFile(partial)), 0);
    checkpointAndVerify(partial);
    await Deno.rename(partial, file);
    return copied;
  } finally {
    for (const end of ["", "-wal", "-shm"]) await Deno.remove(partial + end).catch(() => {});
  }
}

// Leaving WAL mode fails unless all of the journal has reached the file.
function checkpointAndVerify(file: string): void {
  const database = openSqliteFile(file);
  try {
    database.exec("PRAGMA journal_mode = DELETE");
    verifyFile(database);
  } finally {
    database.close();
  }
}
