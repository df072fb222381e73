import type { Pair } from "@/game/game.ts";
import type { Options } from "@/game/options.ts";
import { LESSONS } from "./art/lessons.ts";
import { wordLanguage, wordsIn } from "./art/words.ts";

/** The picture that stands for each built-in deck, in the order that the decks are offered. */
export const COVERS = {
  sealife: "crab",
  adventure: "castle",
  emoji: "watermelon",
  animals: "giraffe",
  food: "pizza",
  vehicles: "tractor",
  flags: "br",
  fruit: "cherries",
  nature: "rainbow",
  clothes: "t-shirt",
  household: "chair",
  school: "backpack",
  sports: "soccer-ball",
  music: "guitar",
  body: "eye",
  letters: "input-latin-letters",
  counting: "count-3",
  clocks: "at-3-00",
  sums: "plus",
  "times-tables": "multiply",
  fractions: "part-3-4",
} as const;

/** The name of a built-in deck. */
export type ArtDeck = keyof typeof COVERS;

/** The built-in decks, each with its pictures in `art/`. */
export const ART_DECKS = Object.keys(COVERS) as readonly ArtDeck[];

/** The decks whose pictures CLDR names, so that `words` can make vocabulary of them. */
export const NAMED_DECKS: readonly ArtDeck[] = ART_DECKS.filter((deck) =>
  deck !== "sealife" && deck !== "adventure" && !lessonOf(deck)
);

/** A built-in deck's pairs, and the SVG of each picture and of its cover. */
export interface Art {
  pairs: Pair[];
  pictures: Record<string, string>;
}

/** The languages in which a built-in deck is asked for, by the names of their fields. */
export type Words = Partial<Pick<Options, "words" | "front-words">>;

const loaded = new Map<ArtDeck, Promise<Art>>();

/** Tells whether a deck is built in. */
export function isArtDeck(deck: string): deck is ArtDeck {
  return Object.hasOwn(COVERS, deck);
}

/** Tells whether a deck can be played with `words`. */
export function takesWords(deck: string): boolean {
  return (NAMED_DECKS as readonly string[]).includes(deck);
}

/** Tells whether a deck pairs its pictures with their names even when `words` is not given. */
export function needsWords(deck: string): boolean {
  return deck === "flags";
}

/** Tells whether a game's pairs are two of one built-in picture, whose name gives nothing away. */
export function dealsTwins({ deck, words }: Pick<Options, "deck" | "words">): boolean {
  return isArtDeck(deck) && !words && !needsWords(deck) && !lessonOf(deck);
}

/** Returns the pairs of a deck of questions and answers, if it is one. */
export function lessonOf(deck: string): Pair[] | undefined {
  return Object.hasOwn(LESSONS, deck) ? LESSONS[deck as keyof typeof LESSONS] : undefined;
}

/** Returns a built-in deck, read on first use so that the server starts at once. */
export function artOf(deck: ArtDeck): Promise<Art> {
  if (!loaded.has(deck)) loaded.set(deck, readArt(deck));
  return loaded.get(deck)!;
}

/**
 * Returns a built-in deck's pairs. If `words` is a language tag, each picture is paired with its
 * name in that language; a deck that cannot do so gives nothing. If `frontWords` is one too, the
 * name in that language takes the picture's place.
 */
export async function libraryPairs(
  key: string,
  words?: string,
  frontWords?: string,
): Promise<Pair[] | undefined> {
  if (!isArtDeck(key)) return;
  if (!words) return (await artOf(key)).pairs;
  const language = wordLanguage(words);
  if (!language || !takesWords(key)) return;
  const { pictures } = await artOf(key);
  const pairs = await vocabulary(pictures, language);
  if (!frontWords) return pairs;
  const fronts = await vocabulary(pictures, frontWords);
  return pairs.map(([, back], at) => [fronts[at][1]!, back!]);
}

async function readArt(deck: ArtDeck): Promise<Art> {
  const file = new URL(`./art/${deck}.json`, import.meta.url);
  const pictures: Art["pictures"] = JSON.parse(await Deno.readTextFile(file));
  if (needsWords(deck)) return { pictures, pairs: await vocabulary(pictures, "en") };
  const pairs = lessonOf(deck) ?? Object.keys(pictures).map((picture): Pair => [{ picture }]);
  return { pictures, pairs };
}

async function vocabulary(pictures: Art["pictures"], language: string): Promise<Pair[]> {
  const names = await wordsIn(language);
  return Object.keys(pictures).map((picture) => [{ picture }, { text: names[picture], language }]);
}
