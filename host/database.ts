import { isKv, openBackend } from "../store/backends/open.ts";
import { Store } from "../store/store.ts";
import { isLostOnDeploy } from "./deploy.ts";
import { systemClock } from "./platform.ts";
import { type Settings, StartError } from "./settings.ts";

/** An open store, and whether it is known not to outlast this process. */
export interface Database {
  store: Store;
  forgetful: boolean;
}

const FORGETFUL = "flipside: GAMES WILL BE LOST. Assign a Deno KV database to this app, " +
  "leave FLIPSIDE_DB unset, and deploy again.";

/** Opens the database and proves that it can be written, or says in one line why not. */
export async function openDatabase({ database, onDeploy }: Settings): Promise<Database> {
  const forgetful = onDeploy && await isLostOnDeploy(database);
  if (forgetful) console.error(FORGETFUL);
  try {
    const store = new Store(await openBackend(database, systemClock.now), systemClock.now);
    // A SQLite file has been written to by opening it.
    if (isKv(database)) await store.probe();
    return { store, forgetful };
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0].replace(/\.$/, "");
    throw new StartError(`Cannot use the database ${database}: ${cause}. Set FLIPSIDE_DB or --db.`);
  }
}
