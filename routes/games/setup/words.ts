import { NAMED_DECKS, needsWords, takesWords } from "@/decks/art.ts";
import { WORD_LANGUAGES, wordLanguage } from "@/decks/art/words.ts";
import { type Choices, deckChosen } from "@/game/setup.ts";
import type { Translator } from "@/locales/locales.ts";
import { plain, quoted, type Typed } from "@/routes/fields.ts";
import { Refusal } from "@/routes/refusal.ts";

/** Reads `words` or `front-words` as the nearest language that has names, or as empty if it says `none`. */
export function readWords(typed: Typed, field: string): string | undefined {
  const tag = plain(typed);
  if (tag === undefined) return;
  const language = tag === "none" ? "" : wordLanguage(tag);
  if (language !== undefined) return language;
  const tell = (t: Translator) =>
    t("problems.wordsLanguage", { typed: quoted(tag), languages: t.or(WORD_LANGUAGES) });
  throw new Refusal(422, tell, field);
}

/**
 * Returns the refusal of choices that ask for words with a deck that has none, or for words on the
 * fronts alone, if they do.
 */
export function wordlessDeck(choices: Choices): Refusal | undefined {
  const { words, "front-words": frontWords } = choices;
  if (!words && !frontWords) return;
  if (!takesWords(deckChosen(choices))) {
    return new Refusal(422, (t) => t("problems.wordsDeck", { decks: t.or(NAMED_DECKS) }), "words");
  }
  return words ? undefined : new Refusal(422, "problems.frontWordsAlone", "words");
}

/** Gives a deck that needs words those of the player's language, unless others were chosen. */
export function withOwnWords(choices: Choices, language: string): Choices {
  const lacking = !choices.words && needsWords(deckChosen(choices));
  return lacking ? { ...choices, words: ownWords(language) } : choices;
}

/** Returns the language of the library's names that is nearest to a player's own. */
export function ownWords(language: string): string {
  return wordLanguage(language) ?? "en";
}
