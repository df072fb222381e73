import { widthOf } from "@/game/lettering.ts";

/** The widest piece of a word, in ems, that is left without a place to break. */
export const WIDEST_PIECE = 5;

const VOWEL = "[aeiouyà-åæè-ïò-öøù-ýąęıőœűаеёиоуыэюяєіїάέήίόύώαεηιουω]";
const ONSET = "(?:sch[lmnrw]?|s[pt]r?|[cpst]h|ck|qu|[bcfgkp][lr]|[dt]r|\\p{L})";

// Before the consonants that can start a syllable, and at least three letters from either end.
const SYLLABLE = new RegExp(
  `(?<=\\p{L}{3})(?<=${VOWEL}\\p{L}*)(?!${VOWEL})(?<!s(?=ch|[pt])|c(?=[hk])|sc|[pst](?=h))` +
    `(?<!sch(?=[lmnrw])|[bcfgkp](?=[lr])|[dt](?=r))(?=${ONSET}${VOWEL})(?=\\p{L}{3})`,
  "iu",
);

const ENDS_IN_VOWEL = new RegExp(`${VOWEL}$`, "iu");

/**
 * Cuts a word where it may break with a hyphen, by its vowels alone: a browser's own hyphenation
 * needs to know the language, and a card's is unknown.
 */
export function syllablesOf(word: string): string[] {
  // A lone consonant between two vowels may end a part of a compound, as in "Karten-automat". So a
  // break after a vowel is used only where a piece would otherwise be too wide.
  const pieces: string[][] = [[]];
  for (const syllable of word.split(SYLLABLE)) {
    pieces.at(-1)!.push(syllable);
    if (!ENDS_IN_VOWEL.test(syllable)) pieces.push([]);
  }
  return pieces.filter((syllables) => syllables.length > 0).flatMap(narrowed);
}

// Halves a piece until it fits: between its syllables, and then between its letters.
function narrowed(parts: string[]): string[] {
  const piece = parts.join("");
  const units = parts.length > 1 ? parts : piece.match(/\P{M}\p{M}*/gu) ?? [];
  if (widthOf(piece) <= WIDEST_PIECE || units.length < 2) return [piece];
  const half = Math.ceil(units.length / 2);
  return [units.slice(0, half), units.slice(half)].flatMap(narrowed);
}
