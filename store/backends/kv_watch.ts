import type { Key } from "./backend.ts";

/**
 * The polling intervals: the first, the longest, and for how long polling stays fast after a missed
 * write.
 */
export const POLL_MS = { first: 2000, idle: 300_000, distrust: 600_000 };

/** State shared by all the watches of one database. */
export interface WatchHealth {
  /** When a watch was last found to have missed a write. */
  missedAt: number;
}

/** Time, as a watch sees it. */
export interface Timers {
  now(): number;
  after(milliseconds: number, action: () => void): () => void;
}

const TIMERS: Timers = {
  now: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

/**
 * Follows a key with KV's watch. Deploy does not promise that a watch sees other instances' writes,
 * so the key is also polled. Polling backs off while the key is idle, unless a watch has missed a
 * write.
 */
export class KvWatch {
  readonly #kv: Deno.Kv;
  readonly #key: Key;
  readonly #changed: () => void;
  readonly #trust: WatchHealth;
  readonly #timers: Timers;
  #reader?: ReadableStreamDefaultReader<Deno.KvEntryMaybe<unknown>[]>;
  #cancelPoll?: () => void;
  #wait = POLL_MS.first;
  #ended = false;
  #wasNews = false;
  // The latest versionstamps seen by the watch and by polling. They sort in the order of writing.
  #watched = "";
  #polled = "";

  constructor(kv: Deno.Kv, key: Key, changed: () => void, trust: WatchHealth, timers = TIMERS) {
    this.#kv = kv;
    this.#key = key;
    this.#changed = changed;
    this.#trust = trust;
    this.#timers = timers;
    this.#follow();
    this.#pollLater(POLL_MS.first);
  }

  end(): void {
    this.#ended = true;
    this.#cancelPoll?.();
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
    this.#cancelPoll?.();
    this.#wait = wait;
    if (!this.#ended) this.#cancelPoll = this.#timers.after(wait, () => this.#poll());
  }

  async #poll(): Promise<void> {
    // If the watch has still not reported what the previous poll found, it has missed a write.
    if (this.#wasNews && this.#polled > this.#watched) this.#trust.missedAt = this.#timers.now();
    const found = await this.#kv.get(this.#key).catch(() => undefined);
    if (this.#ended) return;
    if (!this.#reader) this.#follow();
    const stamp = found ? found.versionstamp ?? "" : this.#polled;
    const isNews = stamp !== this.#polled && stamp !== this.#watched;
    const isDoubted = this.#timers.now() - this.#trust.missedAt < POLL_MS.distrust;
    [this.#polled, this.#wasNews] = [stamp, isNews];
    this.#pollLater(isNews || isDoubted ? POLL_MS.first : Math.min(this.#wait * 2, POLL_MS.idle));
    if (isNews) this.#changed();
  }
}
