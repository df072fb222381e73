import type { StoredEntry } from "./backend.ts";

const CHARACTERS_A_GENERATION = 4_000_000;

/** The entries written last, in bounded memory, so that a game in play is not read back to move. */
export class Recent {
  #young = new Map<string, StoredEntry>();
  #old = new Map<string, StoredEntry>();
  #characters = 0;

  get(name: string): StoredEntry | undefined {
    return this.#young.get(name) ?? this.#old.get(name);
  }

  /** Notes what a key now holds, or forgets the key if that is not known. */
  set(name: string, entry: StoredEntry | undefined): void {
    this.#characters += (entry?.text.length ?? 0) - (this.#young.get(name)?.text.length ?? 0);
    this.#old.delete(name);
    if (entry) this.#young.set(name, entry);
    else this.#young.delete(name);
    if (this.#characters > CHARACTERS_A_GENERATION) this.#age();
  }

  clear(): void {
    this.#age();
    this.#age();
  }

  #age(): void {
    [this.#old, this.#young, this.#characters] = [this.#young, new Map(), 0];
  }
}
