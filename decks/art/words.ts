/** The languages in which CLDR names the library's pictures, each with its file in `words/`. */
export const WORD_LANGUAGES: readonly string[] = (
  "ar bn da de en en-GB es es-MX et fi fr hi hu it ja ko lt ms nb nl pl pt ru sv th uk vi zh zh-Hant"
).split(" ");

const loaded = new Map<string, Promise<Record<string, string>>>();

/** Returns the language with names that is nearest to a tag, as `pt` is to `pt-BR`, if any is. */
export function wordLanguage(tag: string): string | undefined {
  const locale = localeOf(tag);
  if (!locale) return;
  const language = locale.language === "no" ? "nb" : locale.language;
  return [`${language}-${locale.region}`, `${language}-${locale.maximize().script}`, language]
    .find((near) => WORD_LANGUAGES.includes(near));
}

/** Returns the pictures' names in one of `WORD_LANGUAGES`, read on first use. */
export function wordsIn(language: string): Promise<Record<string, string>> {
  if (!loaded.has(language)) {
    const file = new URL(`./words/${language}.json`, import.meta.url);
    loaded.set(language, Deno.readTextFile(file).then(JSON.parse));
  }
  return loaded.get(language)!;
}

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-"));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
}
