/** Each language's own name, by its code; all but English are model-written translations. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  fr: "Français",
  pt: "Português",
  pl: "Polski",
  uk: "Українська",
  ar: "العربية",
  ja: "日本語",
  zh: "简体中文",
} as const;

/** The code of a language that the pages speak. */
export type Language = keyof typeof LANGUAGES;

/** Tells whether the pages speak a language. */
export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

/** Returns the way in which a language's lines run. */
export function directionOf(language: Language): "ltr" | "rtl" {
  return language === "ar" ? "rtl" : "ltr";
}
