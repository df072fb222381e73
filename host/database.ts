import type { Backend } from "@/store/backends/backend.ts";
import { fileOf, isKv, isPostgres, shown } from "@/store/backends/location.ts";
import { openBackend, type OpenOptions } from "@/store/backends/open.ts";
import { holdsUnfinishedCopy } from "@/store/copy.ts";
import { Store } from "@/store/store.ts";
import { systemClock } from "./platform.ts";
import { type DatabaseSettings, HostError } from "./settings.ts";

const ADVICE = " Set FLIPSIDE_DB or --db.";
const IF_DAMAGED = " Check FLIPSIDE_DB or --db, or restore a backup with `deno task restore`.";

/** Opens the server's database and proves that it can be written, or says in one line why not. */
export async function openDatabase({ database, pool }: DatabaseSettings): Promise<Store> {
  const backend = await connect(database, { pool }, ADVICE);
  if (await holdsUnfinishedCopy(backend).catch(refusal(database, ADVICE))) {
    throw new HostError(
      `The database ${
        shown(database)
      } holds an unfinished copy. Run the copy or the restore again.`,
    );
  }
  const store = new Store(backend, systemClock.now);
  // A SQLite file has been written to by opening it.
  if (isKv(database) || isPostgres(database)) await store.probe().catch(refusal(database, ADVICE));
  warnIfUnverified(database);
  await warnIfShared(database);
  return store;
}

/** Opens the back end at a location, or says in one line why it cannot. */
export function connect(
  location: string,
  options: OpenOptions,
  advice: string = "",
): Promise<Backend> {
  return openBackend(location, systemClock.now, options).catch(refusal(location, advice));
}

/** Returns the first line of an error's message, without its full stop. */
export function firstLineOf(error: Error): string {
  // A name with several addresses fails with one error for each, and no message of its own.
  const { message } = error instanceof AggregateError ? error.errors[0] : error;
  return message.split("\n")[0].replace(/\.$/, "");
}

function refusal(location: string, advice: string): (error: Error) => never {
  return (error) => {
    const cause = firstLineOf(error);
    const remedy = /not a database|disk image is malformed/.test(cause) ? IF_DAMAGED : advice;
    throw new HostError(`Cannot use the database ${shown(location)}: ${cause}.${remedy}`);
  };
}

// As in libpq, the address wins over the variable, which a host may not expect.
function warnIfUnverified(location: string): void {
  const wanted = Deno.env.get("PGSSLMODE") ?? "";
  if (!isPostgres(location) || !wanted.startsWith("verify")) return;
  if (location.includes(`sslmode=${wanted}`)) return;
  console.error(
    `flipside: PGSSLMODE=${wanted} has no effect, since the address has an sslmode of its own.`,
  );
}

async function warnIfShared(location: string): Promise<void> {
  const file = fileOf(location);
  if (!file) return;
  const { claimFile } = await import("@/store/backends/sqlite_lock.ts");
  if (claimFile(file)) return;
  console.error(
    `flipside: Another process is using ${file}, and rooms will not be live between the two. ` +
      "To run several, use PostgreSQL: FLIPSIDE_DB=postgres://…",
  );
}
