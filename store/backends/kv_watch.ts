import type { Key } from "./backend.ts";

/** How often a watched key is read: at first, at the least, and for how long after a missed write. */
export const POLL_MS = { first: 2000, idle: 300_000, distrust: 600_000 };

/** What the watches of one database have learned about it. */
export interface Trust {
  /** When a watch was last found to have missed a write. */
  missedAt: number;
}

/**
 * Follows a key by KV's watch. Deploy does not promise that a watch sees other instances' writes,
 * so the key is also read: ever more rarely while it is idle, unless a watch has missed a write.
 */
export class KvWatch {
  readonly #kv: Deno.Kv;
  readonly #key: Key;
  readonly #changed: () => void;
  readonly #trust: Trust;
  #reader?: ReadableStreamDefaultReader<Deno.KvEntryMaybe<unknown>[]>;
  #timer?: ReturnType<typeof setTimeout>;
  #wait = POLL_MS.first;
  #ended = false;
  // The latest versionstamps that came by each way, which sort as they were written.
  #watched = "";
  #polled = "";

  constructor(kv: Deno.Kv, key: Key, changed: () => void, trust: Trust) {
    this.#kv = kv;
    this.#key = key;
    this.#changed = changed;
    this.#trust = trust;
    this.#follow();
    this.#pollLater(POLL_MS.first);
  }

  end(): void {
    this.#ended = true;
    clearTimeout(this.#timer);
    this.#reader?.cancel().catch(() => {});
  }

  async #follow(): Promise<void> {
    try {
      this.#reader = this.#kv.watch([this.#key]).getReader();
      for (let read; !(read = await this.#reader.read()).done;) {
        this.#watched = read.value[0].versionstamp ?? "";
        this.#pollLater(POLL_MS.first);
        this.#changed();
      }
    } catch {
      // The next poll opens it again.
    }
    this.#reader = undefined;
    this.#pollLater(POLL_MS.first);
  }

  #pollLater(wait: number): void {
    clearTimeout(this.#timer);
    this.#wait = wait;
    if (!this.#ended) this.#timer = setTimeout(() => this.#poll(), wait);
  }

  async #poll(): Promise<void> {
    // The watch has had since the last poll to tell what that poll saw.
    if (this.#polled > this.#watched) this.#trust.missedAt = performance.now();
    const found = await this.#kv.get(this.#key).catch(() => undefined);
    if (this.#ended) return;
    if (!this.#reader) this.#follow();
    const stamp = found ? found.versionstamp ?? "" : this.#polled;
    const isNews = stamp !== this.#polled && stamp !== this.#watched;
    const isDoubted = performance.now() - this.#trust.missedAt < POLL_MS.distrust;
    this.#polled = stamp;
    this.#pollLater(isNews || isDoubted ? POLL_MS.first : Math.min(this.#wait * 2, POLL_MS.idle));
    if (isNews) this.#changed();
  }
}
