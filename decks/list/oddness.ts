import type { Alphabet } from "./code_pages.ts";

const FOREIGN = /[^\0-\x7f]/gu;
const PUNCTUATION = /[\xa0–—‘’“”„…«»€°¿¡•·،؟؛]/;
const WIDE_PUNCTUATION = /[\u3000-\u3002「」『』【】・，；：（）！？～．／]/;
const BROKEN = /[\x80-\x9f\ufffd\p{Co}]/u;

// What a wrong code page makes of a text and no language writes, with its cost in nats.
const ODDITIES: [RegExp, number][] = [
  [/(?<=\p{Ll})(?![A-Z])\p{Lu}|(?<=\p{Ll})(?<![a-z])[A-Z]/gu, 6],
  [/(?<=\p{Lu})(?![A-Z])\p{Lu}(?=\p{Ll})/gu, 3],
  [/(?![A-Z])\p{Lu}/gu, 1],
  [/(?<=[a-zA-Z])[\u0370-\u0e7f]|[\u0370-\u0e7f](?=[a-zA-Z])/g, 6],
  [/(?<=[a-zA-Z])[\u3040-\ud7ff]|[\u3040-\ud7ff](?=[a-zA-Z])/g, 3],
  [/(?<=[À-ž])[À-ž]/g, 2],
  [/(?<=\p{L})þ|[ŕĺ](?!\p{L})|[aeiouy]ŕ|(?<![bdfmnptv])ě|[^\P{L}çlmhnr]ã(?!\p{L})/gu, 3],
  // Spanish opens a question or a cry with a mark that other code pages have a letter for.
  [/(?<![\p{L}\p{M}])[żĄŔÀÁ][\p{L} ,]{1,60}[?!]/gu, 4],
  [/[ąćęłńśźż]q|(?<![\p{L}\p{M}])[^aeiouy\P{sc=Latin}]{1,3}ł(?!\p{L})/gu, 5],
  [/(?<=\p{L})(?![\0-\x7f’–—\xa0·\u200c\u3000-\uffef])[^\p{L}\p{M}](?=\p{L})/gu, 5],
  [
    /(?<=\p{L})[¿¡„]|(?<!\p{L}|\p{M})\p{M}|[ךםןףץςة](?=\p{L})|(?<=\p{L})[σכמנצ](?!\p{L}|\p{M})/gu,
    5,
  ],
  [/ñ(?![aeiouáéíóú])|ń(?=[aeouáéíóú])|(?<!\p{L})[ğðьыъąę]|[èê](?=[aeiouíáý])|[ìù](?=\p{L})/gu, 4],
  [/(?<![aeiouy])(?<=\p{L})[čć](?=[^aeiouyáéíýě\P{L}]e)/gu, 3],
];

/** How unlike writing in one or two of the alphabets a text is, in nats. */
export function oddness(text: string, alphabets: Alphabet[]): number {
  const counts = [...Map.groupBy(text.match(FOREIGN) ?? [], String)]
    .map(([character, all]) => ({ character, count: all.length, stray: strayCost(character) }));
  const costs = alphabets.map(({ costs }) =>
    counts.map(({ character, stray }) =>
      costs.get(character) ?? costs.get(character.toLowerCase()) ?? stray
    )
  );
  // A list has two languages, and either may have letters of its own.
  const mixed = (first: number, second: number): number =>
    alphabets[first].rarity + (first === second ? 0 : 3 + alphabets[second].rarity) +
    sum(counts.map(({ count }, at) => count * Math.min(costs[first][at], costs[second][at] + 1.5)));
  const letters = Math.min(...costs.flatMap((_, a) => costs.map((_, b) => mixed(a, b))));
  return letters + sum(ODDITIES.map(([oddity, cost]) => cost * (text.match(oddity)?.length ?? 0)));
}

function strayCost(character: string): number {
  if (BROKEN.test(character)) return 20;
  if (PUNCTUATION.test(character) || WIDE_PUNCTUATION.test(character)) return 5;
  return character > "\u3000" && character < "\uff60" ? 13 : 9;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
