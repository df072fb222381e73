import { de } from "./de.ts";
import { en, type Words } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

/** Everything that the pages say; a language that lacks any of it does not type-check. */
export type { Words };

/** The languages, by their codes. */
export const LANGUAGES = { en, es, de, fr } satisfies Record<string, Words>;

/** The code of a language that the pages speak. */
export type Language = keyof typeof LANGUAGES;

/** Tells whether the pages speak a language. */
export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}
