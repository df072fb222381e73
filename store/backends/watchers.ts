/** Who is to be called when which key changes, by the keys' names. */
export class Watchers {
  readonly #calls = new Map<string, Set<() => void>>();

  get size(): number {
    return this.#calls.size;
  }

  get names(): string[] {
    return [...this.#calls.keys()];
  }

  /** Adds a watcher, until the returned function is called. */
  add(name: string, changed: () => void): () => void {
    const calls = this.#calls.get(name) ?? new Set();
    this.#calls.set(name, calls.add(changed));
    return () => {
      if (calls.delete(changed) && calls.size === 0) this.#calls.delete(name);
    };
  }

  notify(name: string): void {
    this.#calls.get(name)?.forEach((call) => call());
  }
}
