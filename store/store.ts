import { SingleFlight } from "@/lib/single_flight.ts";
import type { Backend, Check, Head, Key, Slice, StoredEntry, Write } from "./backends/backend.ts";
import { nameOf } from "./backends/names.ts";
import { Draft } from "./draft.ts";
import { NewerFormat, StoreFailure } from "./errors.ts";
import { decode, expiryOf, isNewer, type Kind } from "./kind.ts";
import { PROBES, roomFor } from "./probe.ts";
import { SharedReads } from "./shared_reads.ts";

/** A record and the ids that it is stored under. */
export interface Listed<T> {
  ids: Key;
  value: T;
}

const MAX_ATTEMPTS = 50;
const PAGE = 200;
const CLEARING = { atOnce: 16, long: 64_000 };

/** Typed, versioned and expiring records on a back end, whose errors become a `StoreFailure`. */
export class Store {
  readonly now: () => number;
  readonly #backend: Backend;
  readonly #shared: SharedReads;
  readonly #renewals = new SingleFlight<boolean>();
  #roomLacking = 0;

  constructor(backend: Backend, now: () => number) {
    this.#backend = backend;
    this.now = now;
    this.#shared = new SharedReads({ get: this.#get, peek: this.#peek, now });
  }

  async read<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    if (kind.shared) return this.#shared.read(kind, [kind.name, ...ids]);
    return decode(kind, await this.#get([kind.name, ...ids]), this.now());
  }

  /** Tells whether a record is there, without reading it. */
  async has<T>(kind: Kind<T>, ids: Key): Promise<boolean> {
    return ((await this.#peek([kind.name, ...ids]))?.expires ?? 0) > this.now();
  }

  /**
   * Reads a record, but returns nothing for one from a newer release, so that it does not break a
   * whole list.
   */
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
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const draft = new Draft(this.#get, this.now);
      const result = await work(draft);
      const { checks, writes } = draft;
      if (writes.length === 0) return result;
      draft.assertWithinLimits();
      if (await this.#commit(checks, writes)) return result;
    }
    throw new StoreFailure("too many changes at once to one record");
  }

  /** Removes one record, if it is there. */
  remove<T>(kind: Kind<T>, ids: Key): Promise<void> {
    return this.change(async (draft) => {
      if (await draft.read(kind, ids) !== undefined) draft.remove(kind, ids);
    });
  }

  /** Removes all records below a prefix, a few at a time, but for those from a newer release. */
  async clear<T>(kind: Kind<T>, prefix: Key): Promise<void> {
    for (const page: Slice = { limit: 1 };;) {
      const entries = await failing(() => this.#backend.list([kind.name, ...prefix], page));
      if (entries.length === 0) return;
      const areLong = entries.some(({ text }) => text.length > CLEARING.long);
      page.limit = areLong ? 1 : CLEARING.atOnce;
      const known = entries.filter((entry) => !isNewer(kind, entry));
      const isDone = known.length === 0 ||
        await this.#commit(known, known.map(({ key }) => ({ key })));
      if (isDone) page.after = entries.at(-1)!.key;
    }
  }

  /** Reads a record that is in use, and renews it. */
  async use<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    const entry = await this.#get([kind.name, ...ids]);
    const value = decode(kind, entry, this.now());
    if (value !== undefined && this.#isDue(entry!, kind.kept(value))) {
      await this.renew(kind, ids).catch(() => {});
    }
    return value;
  }

  /** Gives a record a full lifetime again if its grace has run out, and tells whether it did. */
  renew<T>(kind: Kind<T>, ids: Key): Promise<boolean> {
    const key = [kind.name, ...ids];
    return this.#renewals.join(nameOf(key), () => this.#renewIfDue(kind, key));
  }

  watch<T>(kind: Kind<T>, ids: Key, changed: () => void): () => void {
    return this.#backend.watch([kind.name, ...ids], changed);
  }

  /**
   * Checks that the store accepts writes. After a failure it writes as many bytes as the failed
   * write had, because a nearly full disk still accepts small ones.
   */
  async probe(): Promise<void> {
    const room = this.#roomLacking;
    await this.change(async (draft) => {
      // KV frees the parts of a long record on overwriting only if the record was read first.
      if (room > 0) await draft.read(PROBES, ["room"]);
      draft.put(PROBES, [room > 0 ? "room" : "last"], String(this.now()).padEnd(room));
    });
    if (room > 0) await this.clear(PROBES, []);
    if (this.#roomLacking === room) this.#roomLacking = 0;
  }

  async sweep(): Promise<void> {
    await failing(() => this.#backend.sweep?.(this.now()));
  }

  /** Wipes what the database still holds of removed records, as far as it lets that be done. */
  async scrub(): Promise<void> {
    await failing(() => this.#backend.scrub?.());
  }

  close(): void | Promise<void> {
    return this.#backend.close();
  }

  readonly #get = (key: Key): Promise<StoredEntry | undefined> =>
    failing(() => this.#backend.get(key));

  readonly #peek = (key: Key): Promise<Head | undefined> =>
    this.#backend.peek ? failing(() => this.#backend.peek!(key)) : this.#get(key);

  async #commit(checks: Check[], writes: Write[]): Promise<boolean> {
    for (const { key, content } of writes) if (!content) this.#shared.forget(key);
    try {
      return await this.#backend.commit(checks, writes);
    } catch (error) {
      if (writes[0].key[0] !== PROBES.name) {
        this.#roomLacking = Math.max(this.#roomLacking, roomFor(writes));
      }
      throw new StoreFailure(error);
    }
  }

  #isDue(head: Head | undefined, lifetime: number): boolean {
    return head !== undefined && head.expires < this.now() + lifetime;
  }

  // One try is enough: whoever has written the record meanwhile has renewed it too.
  async #renewIfDue<T>(kind: Kind<T>, key: Key): Promise<boolean> {
    if (kind.lifetime && !this.#isDue(await this.#peek(key), kind.lifetime)) return false;
    const entry = await this.#get(key);
    const value = decode(kind, entry, this.now());
    if (!entry || value === undefined || !this.#isDue(entry, kind.kept(value))) return false;
    const content = { text: entry.text, expires: expiryOf(kind, value, this.now()) };
    // A failed renewal must not fail the read. The next use tries again.
    return await this.#commit([entry], [{ key, content }]).catch(() => false);
  }

  #listed<T>(kind: Kind<T>, entry: StoredEntry): Listed<T>[] {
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
