const MINUTE = 60_000;

/** Counts what happens in the current minute, and forgets it all in the next. */
export class MinuteCounter {
  readonly #counts = new Map<string, number>();
  #minute = 0;

  /** Counts one more, or some other number, under a key, and returns the minute's total. */
  add(key: string, now: number, more: number = 1): number {
    const minute = Math.floor(now / MINUTE);
    if (minute !== this.#minute) this.#counts.clear();
    this.#minute = minute;
    const count = (this.#counts.get(key) ?? 0) + more;
    this.#counts.set(key, count);
    return count;
  }
}
