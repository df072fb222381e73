/** Each language's own name, by its code; all but English are model-written translations. */
export const LANGUAGES = { en: "English", es: "Español", de: "Deutsch", fr: "Français" } as const;

/** The code of a language that the pages speak. */
export type Language = keyof typeof LANGUAGES;

/** Tells whether the pages speak a language. */
export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}
