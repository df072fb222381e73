import type { Words } from "@/decks/art.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Choice } from "./fields.tsx";

/** Lists some languages by their names, in the order of the viewer's alphabet. */
export function languageChoices(tags: readonly string[], t: Translator): Choice[] {
  return [...new Set(tags)].map((tag): Choice => [tag, t.languageName(tag)])
    .sort(([, one], [, other]) => one.localeCompare(other, t.language));
}

/** Names the language or the two languages of a library deck's words, if it has any. */
export function wordsName(
  { words, "front-words": front }: Words,
  t: Translator,
): string | undefined {
  return words
    ? t.and([...front ? [front] : [], words].map((tag) => t.languageName(tag)))
    : undefined;
}
