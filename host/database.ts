import type { Backend } from "@/store/backends/backend.ts";
import { fileOf, isKv, isPostgres, shown } from "@/store/backends/location.ts";
import { openBackend } from "@/store/backends/open.ts";
import { Store } from "@/store/store.ts";
import { isLostOnDeploy } from "./deploy.ts";
import { systemClock } from "./platform.ts";
import { type Settings, StartError } from "./settings.ts";

/** An open store, and whether it is known not to outlast this process. */
export interface Database {
  store: Store;
  forgetful: boolean;
}

const FORGETFUL = "flipside: GAMES WILL BE LOST. Assign a Deno KV database to this app and leave " +
  "FLIPSIDE_DB unset, or assign PostgreSQL and set it to postgres. Then deploy again.";

const ADVICE = " Set FLIPSIDE_DB or --db.";

/** Opens the database and proves that it can be written, or says in one line why not. */
export async function openDatabase({ database, onDeploy }: Settings): Promise<Database> {
  const forgetful = onDeploy && await isLostOnDeploy(database);
  if (forgetful) console.error(FORGETFUL);
  const store = new Store(await connect(database, ADVICE), systemClock.now);
  // A SQLite file has been written to by opening it.
  if (isKv(database) || isPostgres(database)) await store.probe().catch(refusal(database, ADVICE));
  await warnIfShared(database);
  return { store, forgetful };
}

/** Opens the back end at a location, or says in one line why it cannot. */
export function connect(location: string, advice: string = ""): Promise<Backend> {
  return openBackend(location, systemClock.now).catch(refusal(location, advice));
}

/** Returns the first line of an error's message, without its full stop. */
export function firstLineOf(error: Error): string {
  // A name with several addresses fails with one error for each, and no message of its own.
  const { message } = error instanceof AggregateError ? error.errors[0] : error;
  return message.split("\n")[0].replace(/\.$/, "");
}

function refusal(location: string, advice: string): (error: Error) => never {
  return (error) => {
    throw new StartError(
      `Cannot use the database ${shown(location)}: ${firstLineOf(error)}.${advice}`,
    );
  };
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
