import type { Words } from "./languages.ts";

/** Returns the name of a deck, face or theme, made from its key if it has been given none. */
export function labelIn(names: Record<string, string> | undefined, key: string): string {
  return names?.[key] ?? key[0].toUpperCase() + key.slice(1).replaceAll("-", " ");
}

/** Returns a mode's name and the line about it, which a mode works without. */
export function modeWords({ modes }: Words, mode: string): { name: string; lead: string } {
  const named: Record<string, { name: string; lead: string }> = modes;
  return named[mode] ?? { name: labelIn(undefined, mode), lead: "" };
}
