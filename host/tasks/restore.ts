import { StartError } from "@/host/settings.ts";
import { fileOf, shown } from "@/store/backends/location.ts";
import { claimFile } from "@/store/backends/sqlite_lock.ts";
import {
  amountOf,
  copyRecords,
  DB_HELP,
  failedTo,
  openExisting,
  openOrCreate,
  runTask,
  siteLocation,
} from "./task.ts";

const help = `Usage: deno task restore BACKUP [--db LOCATION]

Makes a backup the site's database. Stop the site first. A database file is set aside, not deleted.
PostgreSQL or a hosted KV must be empty.

${DB_HELP}`;

await runTask({ help, count: 1, flags: ["db"] }, async ([backup], flags) => {
  const [source, location] = [await openExisting(backup), siteLocation(flags)];
  const file = fileOf(location);
  if (file && await Deno.stat(file).catch(() => false)) await setAside(file);
  const copied = await copyRecords(source, await openOrCreate(location), 0)
    .catch(failedTo(`restore into ${shown(location)}`));
  console.log(`Restored and checked ${amountOf(copied)} in ${shown(location)}.`);
});

// The journal goes with it, or SQLite would apply it to the new file.
async function setAside(file: string): Promise<void> {
  if (!claimFile(file)) throw new StartError(`A site is running on ${file}. Stop it first.`);
  const aside = `${file}.replaced-${new Date().toISOString().replaceAll(":", "-")}`;
  for (const end of ["-wal", "-shm"]) await Deno.rename(file + end, aside + end).catch(() => {});
  await Deno.rename(file, aside);
  console.log(`The old database is now ${aside}.`);
}
