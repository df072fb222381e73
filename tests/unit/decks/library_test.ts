import { deepEqual, equal, ok } from "node:assert/strict";
import { ART_DECKS, artOf, libraryPairs, NAMED_DECKS } from "@/decks/art.ts";
import { WORD_LANGUAGES, wordLanguage } from "@/decks/art/words.ts";
import { distinctPairs } from "@/game/deal.ts";

Deno.test("every deck can deal all its pairs together, and holds their pictures", async () => {
  for (const deck of ART_DECKS) {
    const { pairs, pictures } = await artOf(deck);
    deepEqual(distinctPairs(pairs), pairs, deck);
    deepEqual(pairs.flat().filter(({ picture }) => picture && !pictures[picture]), [], deck);
  }
});

Deno.test("in every language, each picture of a deck has a name of its own", async () => {
  ok(WORD_LANGUAGES.length >= 20);
  for (const language of WORD_LANGUAGES) {
    for (const deck of NAMED_DECKS) {
      const pairs = await libraryPairs(deck, language);
      const kept = distinctPairs(pairs);
      deepEqual(pairs.filter((pair) => !kept.includes(pair)), [], `${deck} in ${language}`);
      ok(pairs.every(([, name]) => name.text && name.language === language));
    }
  }
});

Deno.test("a tag gets the nearest language that has names", () => {
  const tags = ["pt-BR", "PT_pt", "en-gb", "en-AU", "zh-TW", "zh-CN", "no", "tlh", "../en", ""];
  const near = ["pt", "pt", "en-GB", "en", "zh-Hant", "zh", "nb", undefined, undefined, undefined];
  deepEqual(tags.map(wordLanguage), near);
});

Deno.test("there are no pairs for an unknown deck, or for words that a deck lacks", async () => {
  for (const [deck, words] of [["constructor"], ["clocks", "de"], ["animals", "tlh"]]) {
    equal(await libraryPairs(deck, words), undefined, deck);
  }
});

Deno.test("every sum and product is right", async () => {
  for (const deck of ["sums", "times-tables"]) {
    for (const [question, answer] of await libraryPairs(deck)) {
      const [one, sign, other] = question.text.split(" ");
      equal(Number(answer.text), sign === "+" ? +one + +other : one * other, question.text);
    }
  }
});
