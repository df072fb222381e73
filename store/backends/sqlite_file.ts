import { DatabaseSync } from "node:sqlite";

/** The size at which the write-ahead log is emptied, and to which it is cut back. */
export const JOURNAL_BYTES = 4 * 1024 * 1024;

const PAGE_BYTES = 4096;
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

/**
 * Opens or creates a SQLite file for durable writes, and refuses one from a newer release. Waiting
 * for another process's lock blocks every request, so by default it is kept short.
 */
export function openSqliteFile(path: string, lockWaitMs: number = 100): DatabaseSync {
  const database = new DatabaseSync(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${lockWaitMs}`);
    const version = Number(database.prepare("PRAGMA user_version").get()!.user_version);
    if (version > SCHEMA_VERSION) throw new Error("it was written by a newer version of Flipside");
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    database.exec("PRAGMA cache_size = -16000; PRAGMA secure_delete = ON");
    database.exec(`PRAGMA wal_autocheckpoint = ${JOURNAL_BYTES / PAGE_BYTES}`);
    database.exec(`PRAGMA journal_size_limit = ${JOURNAL_BYTES}`);
    // Written every time, so that a file which can only be read fails here.
    database.exec(SCHEMA);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Reads all of a file, and throws unless it is an undamaged database of this release's schema. */
export function verifyFile(database: DatabaseSync): void {
  const { user_version: version } = database.prepare("PRAGMA user_version").get()!;
  if (version !== SCHEMA_VERSION) {
    throw new Error("it is not a database of this version of Flipside");
  }
  const { integrity_check: verdict } = database.prepare("PRAGMA integrity_check").get()!;
  if (verdict !== "ok") throw new Error(`it failed its check: ${verdict}`);
}
