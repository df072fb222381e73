import { LRUCache } from "lru-cache";
import { SingleFlight } from "@/lib/single_flight.ts";
import type { Head, Key, StoredEntry } from "./backends/backend.ts";
import { nameOf } from "./backends/names.ts";
import { decode, type Kind } from "./kind.ts";

const CHARACTERS = { worthKeeping: 16_000, inAll: 8_000_000 };

interface Source {
  get(key: Key): Promise<StoredEntry | undefined>;
  peek(key: Key): Promise<Head | undefined>;
  now(): number;
}

/**
 * A cache for long records that many requests read, such as decks. Each read checks the record's
 * version, and loads its text only if that has changed. Values are frozen, since they are shared.
 */
export class SharedReads {
  readonly #source: Source;
  readonly #cache = new LRUCache<string, { version: string; value: unknown }>({
    maxSize: CHARACTERS.inAll,
  });
  readonly #flights = new SingleFlight<unknown>();

  constructor(source: Source) {
    this.#source = source;
  }

  read<T>(kind: Kind<T>, key: Key): Promise<T | undefined> {
    return this.#flights.join(nameOf(key), () => this.#load(kind, key)) as Promise<T | undefined>;
  }

  forget(key: Key): void {
    this.#cache.delete(nameOf(key));
  }

  async #load<T>(kind: Kind<T>, key: Key): Promise<unknown> {
    const { get, peek, now } = this.#source;
    const kept = this.#cache.get(nameOf(key));
    const head = kept && await peek(key);
    if (head && head.version === kept.version && head.expires > now()) return kept.value;
    this.forget(key);
    const entry = await get(key);
    const value = frozen(decode(kind, entry, now()));
    if (entry && entry.text.length >= CHARACTERS.worthKeeping) {
      this.#cache.set(nameOf(key), { version: entry.version, value }, { size: entry.text.length });
    }
    return value;
  }
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
