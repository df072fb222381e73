import { LRUCache } from "lru-cache";
import { SingleFlight } from "@/lib/single_flight.ts";
import type { Key } from "./backends/backend.ts";
import { nameOf } from "./backends/names.ts";
import type { Kind } from "./kind.ts";
import type { Reader } from "./reader.ts";

const CHARACTERS = { worthKeeping: 16_000, inAll: 8_000_000 };

/**
 * A cache for long records that many requests read, such as decks. Each read checks the record's
 * version, and loads its text only if that has changed. Values are frozen, since they are shared.
 */
export class SharedReads {
  readonly #reader: Reader;
  readonly #cache = new LRUCache<string, { version: string; value: unknown }>({
    maxSize: CHARACTERS.inAll,
  });
  readonly #flights = new SingleFlight<unknown>();

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  read<T>(kind: Kind<T>, key: Key): Promise<T | undefined> {
    return this.#flights.join(nameOf(key), () => this.#load(kind, key)) as Promise<T | undefined>;
  }

  forget(key: Key): void {
    this.#cache.delete(nameOf(key));
  }

  async #load<T>(kind: Kind<T>, key: Key): Promise<unknown> {
    const reader = this.#reader;
    const kept = this.#cache.get(nameOf(key));
    const head = kept && await reader.peek(kind, key);
    if (head && head.version === kept.version && head.expires > reader.now()) return kept.value;
    this.forget(key);
    const entry = await reader.get(kind, key);
    const value = frozen(reader.decode(kind, entry));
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
