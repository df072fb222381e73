import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import type { Check, Key, Write } from "./backends/backend.ts";
import { nameOf } from "./backends/names.ts";
import { decode, encode, type Kind, recordName } from "./kind.ts";
import type { Reader } from "./reader.ts";

/**
 * What one change may hold, on every back end: the records that it reads and writes, and the bytes
 * that it writes apart from its eight largest records. These keep it within Deno KV's limits of 100
 * checks, 1,000 mutations and 800 KiB, so that a change which passes on SQLite passes there too.
 */
export const COMMIT_LIMITS = { reads: 80, writes: 500, largest: 8, otherBytes: 150_000 };

// A listing has no version to check, so a count checks one of these 256 records in its place.
const LOCKS: Kind<true> = { name: "locks", kept: () => 60_000 };

/**
 * One attempt at a transaction. It collects reads and writes, and sees its own writes. The store
 * commits it only if none of the records that it read has changed since.
 */
export class Draft {
  readonly #checks = new Map<string, Check>();
  readonly #writes = new Map<string, Write>();
  readonly #expiries = new Map<string, number>();
  readonly #textsRead = new Map<string, string>();
  readonly #reader: Reader;
  readonly now: () => number;
  /** What a log calls the first record that it writes. */
  subject?: string;

  constructor(reader: Reader) {
    this.#reader = reader;
    this.now = reader.now;
  }

  get checks(): Check[] {
    return [...this.#checks.values()];
  }

  get writes(): Write[] {
    return [...this.#writes.values()];
  }

  /** The bytes that its writes add to the store, less those of the texts that they replace. */
  get growth(): number {
    const bytes = (name: string, text?: string) => text ? Buffer.byteLength(name + text) : 0;
    return [...this.#writes].reduce(
      (sum, [name, { content }]) =>
        sum + bytes(name, content?.text) - bytes(name, this.#textsRead.get(name)),
      0,
    );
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
    if (written) return decode(kind, written.content && { key, ...written.content }, this.now());
    const entry = await this.#reader.get(kind, key);
    // If a second read finds another version, the check of the first fails the commit.
    if (!this.#checks.has(name)) this.#checks.set(name, { key, version: entry?.version });
    if (entry) this.#textsRead.set(name, entry.text);
    if (entry && kind.extensible) this.#expiries.set(name, entry.expires);
    return this.#reader.decode(kind, entry);
  }

  /**
   * Counts the stored records below a prefix, for a limit on their number. It also writes a lock
   * record, so that of two changes that count them at once, one is run again.
   */
  async lockAndCount<T>(kind: Kind<T>, prefix: Key): Promise<number> {
    const hash = createHash("sha256").update(nameOf([kind.name, ...prefix])).digest("hex");
    const lock = hash.slice(0, 2);
    await this.read(LOCKS, [lock]);
    this.put(LOCKS, [lock], true);
    return (await this.#reader.list(kind, prefix)).length;
  }

  put<T>(kind: Kind<T>, ids: Key, value: T): void {
    const key = [kind.name, ...ids];
    const [name, content] = [nameOf(key), encode(kind, value, this.now())];
    content.expires = Math.max(content.expires, this.#expiries.get(name) ?? 0);
    this.#writes.set(name, { key, content });
    this.subject ??= recordName(kind, key);
  }

  remove<T>(kind: Kind<T>, ids: Key): void {
    const key = [kind.name, ...ids];
    this.#writes.set(nameOf(key), { key });
    this.subject ??= recordName(kind, key);
  }

  /** Drafts the removal of a record if it is there, even if it is damaged or has expired. */
  async removeIfStored<T>(kind: Kind<T>, ids: Key): Promise<void> {
    await this.read(kind, ids);
    if (this.#textsRead.has(nameOf([kind.name, ...ids]))) this.remove(kind, ids);
  }
}
