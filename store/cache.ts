/** Keeps the values that were used last, up to a total size, and always the very last. */
export class Cache<T> {
  readonly #most: number;
  readonly #kept = new Map<string, { value: T; size: number }>();
  #size = 0;

  constructor(most: number) {
    this.#most = most;
  }

  get(name: string): T | undefined {
    const kept = this.#kept.get(name);
    if (kept) this.set(name, kept.value, kept.size);
    return kept?.value;
  }

  set(name: string, value: T, size: number): void {
    this.delete(name);
    for (const oldest of this.#kept.keys()) {
      if (this.#size + size <= this.#most) break;
      this.delete(oldest);
    }
    this.#kept.set(name, { value, size });
    this.#size += size;
  }

  delete(name: string): void {
    this.#size -= this.#kept.get(name)?.size ?? 0;
    this.#kept.delete(name);
  }
}
