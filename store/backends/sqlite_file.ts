import { DatabaseSync } from "node:sqlite";

const SCHEMA_VERSION = 1;

// `expires` has no index: it changes with every pick, and the sweep can afford a scan.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  PRAGMA user_version = ${SCHEMA_VERSION};
`;

/** Opens or creates a SQLite file for durable writes, and refuses one from a newer release. */
export function openSqliteFile(path: string): DatabaseSync {
  const database = new DatabaseSync(path);
  try {
    // Waiting for a lock blocks every other request, so it is kept short.
    database.exec("PRAGMA busy_timeout = 100");
    const version = Number(database.prepare("PRAGMA user_version").get()!.user_version);
    if (version > SCHEMA_VERSION) throw new Error("it was written by a newer version of Flipside");
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    // A checkpoint stalls every request, and a rarer one copies a busy game only once.
    database.exec("PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 10000");
    // Written every time, so that a file which can only be read fails here.
    database.exec(SCHEMA);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
