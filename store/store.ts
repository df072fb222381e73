import { DAY } from "../game/days.ts";
import type { Backend, Entry, Key, Slice } from "./backends/backend.ts";
import { Draft } from "./draft.ts";
import { NewerFormat, StoreFailure } from "./errors.ts";
import { decode, type Kind } from "./kind.ts";

/** A record and the ids that it is stored under. */
export interface Listed<T> {
  ids: Key;
  value: T;
}

const MOST_ATTEMPTS = 50;
const PAGE = 200;
const PROBES: Kind<number> = { name: "probes", kept: () => DAY };

/** Typed, versioned and expiring records on a back end, whose errors become a `StoreFailure`. */
export class Store {
  readonly now: () => number;
  readonly #backend: Backend;

  constructor(backend: Backend, now: () => number) {
    this.#backend = backend;
    this.now = now;
  }

  async read<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    return decode(kind, await this.#get([kind.name, ...ids]), this.now());
  }

  /** Reads a record for a list of many, in which one from a newer release is passed over. */
  async readable<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    const entry = await this.#get([kind.name, ...ids]);
    return entry && this.#listed(kind, entry)[0]?.value;
  }

  /** Lists records in the order of their ids, passing over any from a newer release. */
  async list<T>(kind: Kind<T>, prefix: Key, range: Partial<Slice> = {}): Promise<Listed<T>[]> {
    const { limit = Infinity, reverse } = range;
    const listed: Listed<T>[] = [];
    let after: Key | undefined = range.after && [kind.name, ...range.after];
    while (listed.length < limit) {
      const page: Slice = { limit: Math.min(PAGE, limit - listed.length), reverse, after };
      const entries = await failing(() => this.#backend.list([kind.name, ...prefix], page));
      listed.push(...entries.flatMap((entry) => this.#listed(kind, entry)));
      if (entries.length < page.limit) break;
      after = entries.at(-1)!.key;
    }
    return listed;
  }

  /** Commits what `work` drafts, all or nothing, and runs it again if what it read has changed. */
  async change<T>(work: (draft: Draft) => T | Promise<T>): Promise<T> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const draft = new Draft(this.#get, this.now);
      const result = await work(draft);
      if (draft.writes.length === 0) return result;
      if (await failing(() => this.#backend.commit(draft.checks, draft.writes))) return result;
    }
    throw new StoreFailure("too many changes at once to one record");
  }

  /** Reads a record that is in use, and renews it. */
  async use<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    return (await this.#readAndRenew(kind, ids)).value;
  }

  /** Gives a record a full lifetime again if its grace has run out, and tells whether it did. */
  async renew<T>(kind: Kind<T>, ids: Key): Promise<boolean> {
    return (await this.#readAndRenew(kind, ids)).renewed;
  }

  watch<T>(kind: Kind<T>, ids: Key, changed: () => void): () => void {
    return this.#backend.watch([kind.name, ...ids], changed);
  }

  /** Writes a small record, since a full, locked or read-only database can still be read. */
  probe(): Promise<void> {
    return this.change((draft) => draft.put(PROBES, ["last"], this.now()));
  }

  async sweep(): Promise<void> {
    await failing(() => this.#backend.sweep?.(this.now()));
  }

  close(): void {
    this.#backend.close();
  }

  readonly #get = (key: Key): Promise<Entry | undefined> => failing(() => this.#backend.get(key));

  async #readAndRenew<T>(kind: Kind<T>, ids: Key): Promise<{ value?: T; renewed: boolean }> {
    const entry = await this.#get([kind.name, ...ids]);
    const value = decode(kind, entry, this.now());
    if (value === undefined || entry!.expires >= this.now() + kind.kept(value)) {
      return { value, renewed: false };
    }
    const renewal = this.change(async (draft) => {
      const current = await draft.read(kind, ids);
      if (current !== undefined) draft.put(kind, ids, current);
    });
    // What can still be read must still be shown, and the next use tries again.
    return { value, renewed: await renewal.then(() => true, () => false) };
  }

  #listed<T>(kind: Kind<T>, entry: Entry): Listed<T>[] {
    try {
      const value = decode(kind, entry, this.now());
      return value === undefined ? [] : [{ ids: entry.key.slice(1), value }];
    } catch (error) {
      if (error instanceof NewerFormat) return [];
      throw error;
    }
  }
}

async function failing<T>(call: () => T | Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    throw new StoreFailure(error);
  }
}
