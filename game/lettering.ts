import type { Face, Pair } from "./game.ts";

/** How much room a set of cards' texts need, in ems, which says nothing of where any lies. */
export interface Lettering {
  longestSide: number;
  longestWord: number;
  /** Whether no card has a picture. */
  allText: boolean;
}

// The ems of each kind of letter in the cards' bold type; the first kind that matches counts.
const WIDTHS: [RegExp, number][] = [
  [/[\p{Mn}\p{Me}\p{Cf}]/u, 0],
  [/[\u2e80-\ud7af\uff00-\uff60\p{Extended_Pictographic}]/u, 1.1],
  [/[mwMWжмшщюЖМШЩЮ]/, 0.92],
  [/[fijlrtI .,:;'’!()-]/, 0.38],
  [/[\p{Lu}\p{Script=Cyrillic}]/u, 0.72],
];

const USUAL_WIDTH = 0.6;

// Every pick measures every card's text, so the alphabets up to Arabic are looked up in a table.
const KNOWN_WIDTHS = Array.from({ length: 0x700 }, (_, at) => letterWidth(String.fromCharCode(at)));

function letterWidth(letter: string): number {
  return WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? USUAL_WIDTH;
}

/** Estimates a text's width in ems; vowel points and accents take none. */
export function widthOf(text: string): number {
  let width = 0;
  for (const letter of text) width += KNOWN_WIDTHS[letter.charCodeAt(0)] ?? letterWidth(letter);
  return width;
}

/** Returns the text that is printed on a face. A picture's name is printed only as a caption. */
export function writingOn({ picture, text, captioned }: Face): string | undefined {
  return picture && !captioned ? undefined : text;
}

/** Measures the texts that some pairs show, if they show any. */
export function letteringOf(pairs: readonly Pair[]): Lettering | undefined {
  const texts = pairs.flat().flatMap((face) => writingOn(face) ?? []);
  if (texts.length === 0) return;
  const widest = (parts: string[]) =>
    parts.reduce((most, part) => Math.max(most, widthOf(part)), 0);
  return {
    longestSide: widest(texts),
    longestWord: widest(texts.flatMap((text) => text.split(/[ \u2e80-\u9fff-]/))),
    allText: pairs.every((pair) => pair.every(({ picture }) => !picture)),
  };
}
