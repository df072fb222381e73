import { en } from "./en.ts";

/** Everything that the pages say; a language that lacks any of it does not type-check. */
export type Words = typeof en;

/** The languages, by their codes. */
export const LANGUAGES = { en } satisfies Record<string, Words>;

/** The code of a language that the pages speak. */
export type Language = keyof typeof LANGUAGES;

/** Tells whether the pages speak a language. */
export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}
