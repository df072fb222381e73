import type { Key, Slice } from "./backend.ts";

/** Returns a key as one text, by which a table sorts it. */
export function nameOf(key: Key): string {
  return key.join("/");
}

/** Returns the names between which a slice of a prefix lies, neither of them included. */
export function rangeOf(prefix: Key, { reverse, after }: Slice): [low: string, high: string] {
  // "0" is the character after "/".
  const [low, high] = prefix.length > 0
    ? [`${nameOf(prefix)}/`, `${nameOf(prefix)}0`]
    : ["", "\u{10ffff}"];
  if (!after) return [low, high];
  return reverse ? [low, nameOf(after)] : [nameOf(after), high];
}
