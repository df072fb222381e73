import type { Backend, Head, Key, Slice, StoredEntry } from "./backends/backend.ts";
import { NewerFormat, StoreFailure } from "./errors.ts";
import { decode, type Kind, recordName } from "./kind.ts";

/** A record and the ids that it is stored under. */
export interface Listed<T> {
  ids: Key;
  value: T;
}

const PAGE = 200;

/**
 * Reads a back end's entries and decodes them. An error becomes a `StoreFailure` that names the
 * record. A damaged record is reported and counts as missing, so that it breaks no other page.
 */
export class Reader {
  readonly now: () => number;
  /** Is told the name of each damaged record that is met. */
  onDamage: (record: string) => void = () => {};
  readonly #backend: Backend;

  constructor(backend: Backend, now: () => number) {
    this.#backend = backend;
    this.now = now;
  }

  get<T>(kind: Kind<T>, key: Key): Promise<StoredEntry | undefined> {
    return naming(kind, key, () => this.#backend.get(key));
  }

  /** Reads an entry without its text, where that is cheaper. */
  peek<T>(kind: Kind<T>, key: Key): Promise<Head | undefined> {
    return naming(kind, key, () => this.#backend.peek?.(key) ?? this.#backend.get(key));
  }

  page<T>(kind: Kind<T>, prefix: Key, slice: Slice): Promise<StoredEntry[]> {
    const key = [kind.name, ...prefix];
    return naming(kind, key, () => this.#backend.list(key, slice));
  }

  /** Lists records in the order of their ids, passing over any from a newer release. */
  async list<T>(kind: Kind<T>, prefix: Key, range: Partial<Slice> = {}): Promise<Listed<T>[]> {
    const { limit = Infinity, reverse } = range;
    const listed: Listed<T>[] = [];
    let after: Key | undefined = range.after && [kind.name, ...range.after];
    while (listed.length < limit) {
      const slice: Slice = { limit: Math.min(PAGE, limit - listed.length), reverse, after };
      const entries = await this.page(kind, prefix, slice);
      for (const entry of entries) {
        const value = this.decodeUnlessNewer(kind, entry);
        if (value !== undefined) listed.push({ ids: entry.key.slice(1), value });
      }
      if (entries.length < slice.limit) break;
      after = entries.at(-1)!.key;
    }
    return listed;
  }

  /** Returns an entry's value, unless it has expired or is damaged. */
  decode<T>(kind: Kind<T>, entry: StoredEntry | undefined): T | undefined {
    try {
      return decode(kind, entry, this.now());
    } catch (error) {
      if (error instanceof NewerFormat) throw error;
      this.onDamage(recordName(kind, entry!.key));
    }
  }

  /** Does the same, but also returns nothing for an entry from a newer release. */
  decodeUnlessNewer<T>(kind: Kind<T>, entry: StoredEntry | undefined): T | undefined {
    try {
      return this.decode(kind, entry);
    } catch {
      return undefined;
    }
  }
}

async function naming<T, R>(kind: Kind<T>, key: Key, call: () => Promise<R>): Promise<R> {
  try {
    return await call();
  } catch (error) {
    throw new StoreFailure(error, recordName(kind, key));
  }
}
