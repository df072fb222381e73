/** A record's address, whose parts never hold a slash. */
export type Key = readonly string[];

/** A stored text and the time, in ms, after which it may be removed. An unreadable text is empty. */
export interface Content {
  text: string;
  expires: number;
}

/** A record's metadata: a version that changes on every write, and its expiry time. */
export interface Head {
  version: string;
  expires: number;
}

/** What a key holds. */
export interface StoredEntry extends Content, Head {
  key: Key;
}

/** The version that a key must still have, or none if it must be absent. */
export interface Check {
  key: Key;
  version?: string;
}

/** A key's new content, or none to remove it. */
export interface Write {
  key: Key;
  content?: Content;
}

/** Which entries of a prefix to list; `after` is the key at which an earlier page ended. */
export interface Slice {
  limit: number;
  reverse?: boolean;
  after?: Key;
}

/** The interface that each database implements. */
export interface Backend {
  get(key: Key): Promise<StoredEntry | undefined>;
  /** Reads a key without its text, where that is cheaper. */
  peek?(key: Key): Promise<Head | undefined>;
  /** Lists the entries below a prefix, or with an empty one, all of them going forward. */
  list(prefix: Key, range: Slice): Promise<StoredEntry[]>;
  /**
   * Makes all the writes durable if all the checks hold, and tells whether they did, also if the
   * database's first answer is lost. The room that a long text took is freed at once if its key is
   * checked, and otherwise when it expires.
   */
  commit(checks: Check[], writes: Write[]): Promise<boolean>;
  /** Calls back whenever the key may have changed, until the returned function is called. */
  watch(key: Key, changed: () => void): () => void;
  /**
   * Yields every entry, in any order. SQLite and PostgreSQL give them as they stood at one moment.
   * Nothing else may be asked of the back end until the last has been taken.
   */
  scan(): AsyncIterable<StoredEntry>;
  /** Returns about how many bytes the entries take. */
  size(): Promise<number>;
  /** Returns the share of the entries that `sweep` would remove, from 0 to 1. */
  expiredShare?(now: number): Promise<number>;
  /** Removes what has expired, for a database that does not do so itself. */
  sweep?(now: number): Promise<void>;
  /** Wipes the copies of removed records that lie outside them, such as in a journal. */
  scrub?(): Promise<void>;
  close(): void | Promise<void>;
}
