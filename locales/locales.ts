import type { Language } from "./languages.ts";
import { type Translator, translator } from "./translator.ts";

export type { Values } from "./compile.ts";
export { directionOf, isLanguage, type Language, LANGUAGES } from "./languages.ts";
export { type MessageGroup, type MessageKey, messagesIn } from "./messages.ts";
export type { Translator } from "./translator.ts";

const loaded = new Map<Language, Promise<Translator>>();

/** Returns a language's translator, loading its files the first time that it is needed. */
export function translatorFor(language: Language): Promise<Translator> {
  if (!loaded.has(language)) loaded.set(language, load(language));
  return loaded.get(language)!;
}

async function load(language: Language): Promise<Translator> {
  const [catalogue, faces, englishFaces] = await Promise.all([
    import(`./${language}.json`, { with: { type: "json" } }),
    import(`./faces/${language}.json`, { with: { type: "json" } }),
    import("./faces/en.json", { with: { type: "json" } }),
  ]);
  return translator(language, catalogue.default, [faces.default, englishFaces.default]);
}
