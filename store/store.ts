import { SingleFlight } from "@/lib/single_flight.ts";
import type { Backend, Check, Head, Key, Slice, Write } from "./backends/backend.ts";
import { nameOf } from "./backends/names.ts";
import { Draft } from "./draft.ts";
import { StoreFailure } from "./errors.ts";
import { expiryOf, isNewer, type Kind, recordName } from "./kind.ts";
import { PROBES, roomFor } from "./probe.ts";
import { type Listed, Reader } from "./reader.ts";
import { SharedReads } from "./shared_reads.ts";

/** Called before a commit with the bytes that it adds. It throws to reject the commit. */
export type Meter = (bytes: number) => Promise<void>;

/** What a store has in common with its metered views. */
interface State {
  reader: Reader;
  shared: SharedReads;
  renewals: SingleFlight<boolean>;
  /** The length of the longest write that has failed since the last health check that passed. */
  failedWriteBytes: number;
}

const MAX_ATTEMPTS = 50;
const CLEARING = { atOnce: 16, long: 64_000 };

/** Typed, versioned and expiring records on a back end, whose errors become a `StoreFailure`. */
export class Store {
  readonly now: () => number;
  readonly #backend: Backend;
  readonly #state: State;
  #meter?: Meter;

  constructor(backend: Backend, now: () => number, state: State = stateFor(backend, now)) {
    this.#backend = backend;
    this.now = now;
    this.#state = state;
  }

  /** Returns a view of this store whose changes must pass a meter. */
  metered(meter: Meter): Store {
    const view = new Store(this.#backend, this.now, this.#state);
    view.#meter = meter;
    return view;
  }

  /** Calls back with the name of each damaged record that is met. Such a record counts as missing. */
  onDamage(report: (record: string) => void): void {
    this.#state.reader.onDamage = report;
  }

  async read<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    const [{ reader, shared }, key] = [this.#state, [kind.name, ...ids]];
    return kind.shared ? shared.read(kind, key) : reader.decode(kind, await reader.get(kind, key));
  }

  /** Tells whether a record is there, without reading it. */
  async has<T>(kind: Kind<T>, ids: Key): Promise<boolean> {
    return ((await this.#state.reader.peek(kind, [kind.name, ...ids]))?.expires ?? 0) > this.now();
  }

  /**
   * Reads a record, but returns nothing for one from a newer release, so that it does not break a
   * whole list.
   */
  async readable<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    const { reader } = this.#state;
    return reader.decodeUnlessNewer(kind, await reader.get(kind, [kind.name, ...ids]));
  }

  /** Lists records in the order of their ids, passing over any from a newer release. */
  list<T>(kind: Kind<T>, prefix: Key, range?: Partial<Slice>): Promise<Listed<T>[]> {
    return this.#state.reader.list(kind, prefix, range);
  }

  /** Commits what `work` drafts, all or nothing, and runs it again if what it read has changed. */
  async change<T>(work: (draft: Draft) => T | Promise<T>): Promise<T> {
    for (let attempt = 1, meter = this.#meter;; attempt++) {
      const draft = new Draft(this.#state.reader);
      const result = await work(draft);
      const { checks, writes, subject } = draft;
      if (writes.length === 0) return result;
      draft.assertWithinLimits();
      if (meter) await meter(draft.growth);
      if (await this.#commit(checks, writes, subject)) return result;
      if (attempt === MAX_ATTEMPTS) throw new StoreFailure("too many changes at once", subject);
      // The bytes have been counted.
      meter = undefined;
    }
  }

  /** Removes one record, if it is there. */
  remove<T>(kind: Kind<T>, ids: Key): Promise<void> {
    return this.change((draft) => draft.removeIfStored(kind, ids));
  }

  /** Removes all records below a prefix, a few at a time, but for those from a newer release. */
  async clear<T>(kind: Kind<T>, prefix: Key): Promise<void> {
    const subject = recordName(kind, [kind.name, ...prefix]);
    for (const page: Slice = { limit: 1 };;) {
      const entries = await this.#state.reader.page(kind, prefix, page);
      if (entries.length === 0) return;
      const areLong = entries.some(({ text }) => text.length > CLEARING.long);
      page.limit = areLong ? 1 : CLEARING.atOnce;
      const known = entries.filter((entry) => !isNewer(kind, entry));
      const isDone = known.length === 0 ||
        await this.#commit(known, known.map(({ key }) => ({ key })), subject);
      if (isDone) page.after = entries.at(-1)!.key;
    }
  }

  /** Reads a record that is in use, and renews it. */
  async use<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    const { reader } = this.#state;
    const entry = await reader.get(kind, [kind.name, ...ids]);
    const value = reader.decode(kind, entry);
    if (value !== undefined && this.#isDue(entry!, kind.kept(value))) {
      await this.renew(kind, ids).catch(() => {});
    }
    return value;
  }

  /** Gives a record a full lifetime again if its grace has run out, and tells whether it did. */
  renew<T>(kind: Kind<T>, ids: Key): Promise<boolean> {
    const key = [kind.name, ...ids];
    return this.#state.renewals.join(nameOf(key), () => this.#renewIfDue(kind, key));
  }

  watch<T>(kind: Kind<T>, ids: Key, changed: () => void): () => void {
    return this.#backend.watch([kind.name, ...ids], changed);
  }

  /**
   * Checks that the store accepts writes. After a failure it writes as many bytes as the failed
   * write had, because a nearly full disk still accepts small ones.
   */
  async probe(): Promise<void> {
    const room = this.#state.failedWriteBytes;
    await this.change(async (draft) => {
      // KV frees the parts of a long record on overwriting only if the record was read first.
      if (room > 0) await draft.read(PROBES, ["room"]);
      draft.put(PROBES, [room > 0 ? "room" : "last"], String(this.now()).padEnd(room));
    });
    if (room > 0) await this.remove(PROBES, ["room"]);
    if (this.#state.failedWriteBytes === room) this.#state.failedWriteBytes = 0;
  }

  /** Returns about how many bytes all the records take. */
  size(): Promise<number> {
    return asStoreFailure(() => this.#backend.size());
  }

  /** Returns the share of the records that have expired, unless the database removes them itself. */
  expiredShare(): Promise<number | undefined> {
    return asStoreFailure(() => this.#backend.expiredShare?.(this.now()));
  }

  /** Removes the records that had expired by some time. */
  async sweep(until: number = this.now()): Promise<void> {
    await asStoreFailure(() => this.#backend.sweep?.(until));
  }

  /** Wipes what the database still holds of removed records, as far as it lets that be done. */
  async scrub(): Promise<void> {
    await asStoreFailure(() => this.#backend.scrub?.());
  }

  close(): void | Promise<void> {
    return this.#backend.close();
  }

  async #commit(checks: Check[], writes: Write[], subject?: string): Promise<boolean> {
    const state = this.#state;
    for (const { key, content } of writes) if (!content) state.shared.forget(key);
    try {
      return await this.#backend.commit(checks, writes);
    } catch (error) {
      if (writes[0].key[0] !== PROBES.name) {
        state.failedWriteBytes = Math.max(state.failedWriteBytes, roomFor(writes));
      }
      throw new StoreFailure(error, subject);
    }
  }

  #isDue(head: Head | undefined, lifetime: number): boolean {
    return head !== undefined && head.expires < this.now() + lifetime;
  }

  // One try is enough: whoever has written the record meanwhile has renewed it too.
  async #renewIfDue<T>(kind: Kind<T>, key: Key): Promise<boolean> {
    const { reader } = this.#state;
    if (kind.lifetime && !this.#isDue(await reader.peek(kind, key), kind.lifetime)) return false;
    const entry = await reader.get(kind, key);
    const value = reader.decode(kind, entry);
    if (!entry || value === undefined || !this.#isDue(entry, kind.kept(value))) return false;
    const content = { text: entry.text, expires: expiryOf(kind, value, this.now()) };
    // A failed renewal must not fail the read. The next use tries again.
    return await this.#commit([entry], [{ key, content }]).catch(() => false);
  }
}

function stateFor(backend: Backend, now: () => number): State {
  const reader = new Reader(backend, now);
  return {
    reader,
    shared: new SharedReads(reader),
    renewals: new SingleFlight(),
    failedWriteBytes: 0,
  };
}

async function asStoreFailure<T>(call: () => T | Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    throw new StoreFailure(error);
  }
}
