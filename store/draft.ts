import type { Check, Key, StoredEntry, Write } from "./backends/backend.ts";
import { decode, encode, type Kind } from "./kind.ts";

/** A change in the making, which is committed only if nothing that it read has changed since. */
export class Draft {
  readonly checks: Check[] = [];
  readonly writes: Write[] = [];
  readonly #get: (key: Key) => Promise<StoredEntry | undefined>;
  readonly now: () => number;

  constructor(get: (key: Key) => Promise<StoredEntry | undefined>, now: () => number) {
    this.#get = get;
    this.now = now;
  }

  async read<T>(kind: Kind<T>, ids: Key): Promise<T | undefined> {
    const key = [kind.name, ...ids];
    const entry = await this.#get(key);
    this.checks.push({ key, version: entry?.version });
    return decode(kind, entry, this.now());
  }

  put<T>(kind: Kind<T>, ids: Key, value: T): void {
    this.writes.push({ key: [kind.name, ...ids], content: encode(kind, value, this.now()) });
  }

  remove<T>(kind: Kind<T>, ids: Key): void {
    this.writes.push({ key: [kind.name, ...ids] });
  }
}
