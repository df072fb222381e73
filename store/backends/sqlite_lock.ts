import { DatabaseSync } from "node:sqlite";

const SQLITE_BUSY = /locked|busy/;

// A lock lasts as long as its connection, so the connection must never be garbage-collected.
const held: DatabaseSync[] = [];

/** Claims a database file until this process ends, and tells whether no other process has. */
export function claimFile(path: string): boolean {
  let lock: DatabaseSync | undefined;
  try {
    // SQLite's lock on an empty file beside it works on every system, and dies with its process.
    lock = new DatabaseSync(`${Deno.realPathSync(path)}-lock`);
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    held.push(lock);
    return true;
  } catch (error) {
    lock?.close();
    return !SQLITE_BUSY.test((error as Error).message);
  }
}
