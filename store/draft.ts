import { Buffer } from "node:buffer";
import type { Check, Key, StoredEntry, Write } from "./backends/backend.ts";
import { nameOf } from "./backends/names.ts";
import { decode, encode, type Kind } from "./kind.ts";

/**
 * What one change may hold, on every back end: the records that it reads and writes, and the bytes
 * that it writes apart from its eight largest records. These keep it within Deno KV's limits of 100
 * checks, 1,000 mutations and 800 KiB, so that a change which passes on SQLite passes there too.
 */
export const COMMIT_LIMITS = { reads: 80, writes: 500, largest: 8, otherBytes: 150_000 };

/**
 * One attempt at a transaction. It collects reads and writes, and sees its own writes. The store
 * commits it only if none of the records that it read has changed since.
 */
export class Draft {
  readonly #checks = new Map<string, Check>();
  readonly #writes = new Map<string, Write>();
  readonly #expiries = new Map<string, number>();
  readonly #get: (key: Key) => Promise<StoredEntry | undefined>;
  readonly now: () => number;

  constructor(get: (key: Key) => Promise<StoredEntry | undefined>, now: () => number) {
    this.#get = get;
    this.now = now;
  }

  get checks(): Check[] {
    return [...this.#checks.values()];
  }

  get writes(): Write[] {
    return [...this.#writes.values()];
  }

  /** Throws if it holds more than `COMMIT_LIMITS` allows, which is a fault in the caller. */
  assertWithinLimits(): void {
    const { reads, writes, largest, otherBytes } = COMMIT_LIMITS;
    if (this.#checks.size > reads) throw new RangeError(`A change may read ${reads} records.`);
    if (this.#writes.size > writes) throw new RangeError(`A change may write ${writes} records.`);
    if (this.#writes.size <= largest) return;
    const sizes = this.writes.map(({ content }) => Buffer.byteLength(content?.text ?? ""));
    const others = sizes.sort((one, other) => other - one).slice(largest);
    if (others.reduce((sum, bytes) => sum + bytes) > otherBytes) {
      throw new RangeError(`A change may write ${otherBytes} bytes beside its largest records.`);
    }
  }

  async read<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    const key = [kind.name, ...ids];
    const name = nameOf(key);
    const written = this.#writes.get(name);
    if (written) return decode(kind, written.content, this.now());
    const entry = await this.#get(key);
    // If a second read finds another version, the check of the first fails the commit.
    if (!this.#checks.has(name)) this.#checks.set(name, { key, version: entry?.version });
    if (entry && kind.extensible) this.#expiries.set(name, entry.expires);
    return decode(kind, entry, this.now());
  }

  put<T>(kind: Kind<T>, ids: Key, value: T): void {
    const key = [kind.name, ...ids];
    const [name, content] = [nameOf(key), encode(kind, value, this.now())];
    content.expires = Math.max(content.expires, this.#expiries.get(name) ?? 0);
    this.#writes.set(name, { key, content });
  }

  remove<T>(kind: Kind<T>, ids: Key): void {
    const key = [kind.name, ...ids];
    this.#writes.set(nameOf(key), { key });
  }
}
