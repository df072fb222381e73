import type { Store } from "./store.ts";

/** How one feature exports and erases what it has stored about a player. */
export interface PersonalData {
  /** Yields the text of further members of a JSON object, each beginning with a comma. */
  export?(store: Store, player: string): AsyncIterable<string>;
  /** Must remove its lists last, so that a second run finds what an interrupted one has left. */
  erase(store: Store, player: string): Promise<void>;
}

/** Returns the text of a further member of a JSON object. */
export function jsonMember(name: string, value: unknown): string {
  return `,"${name}":${JSON.stringify(value)}`;
}

/** Yields a further member whose value is an array, loading one item at a time and skipping gaps. */
export async function* jsonArrayMember<T>(
  name: string,
  keys: T[],
  load: (key: T) => Promise<object | undefined>,
): AsyncGenerator<string> {
  let separator = "";
  yield `,"${name}":[`;
  for (const key of keys) {
    const item = await load(key);
    if (!item) continue;
    yield separator + JSON.stringify(item);
    separator = ",";
  }
  yield "]";
}
