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

/**
 * Cuts a word where it may break with a hyphen, by its vowels alone: a browser's own hyphenation
 * needs to know the language, and a card's is unknown.
 */
export function syllablesOf(word: string): string[] {
  return word.split(SYLLABLE).flatMap(narrowed);
}

function narrowed(piece: string): string[] {
  const letters = piece.match(/\P{M}\p{M}*/gu) ?? [];
  if (widthOf(piece) <= WIDEST_PIECE || letters.length < 2) return [piece];
  const half = Math.ceil(letters.length / 2);
  return [letters.slice(0, half), letters.slice(half)].flatMap((part) => narrowed(part.join("")));
}
