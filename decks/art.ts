import type { Pair } from "../game/game.ts";

/** The built-in decks, each with its faces in `art/`. */
export const ART_DECKS = ["sealife", "adventure", "emoji"] as const;

/** The name of a built-in deck. */
export type ArtDeck = typeof ART_DECKS[number];

/** The picture that stands for each built-in deck. */
export const COVERS: Record<ArtDeck, string> = {
  sealife: "crab",
  adventure: "castle",
  emoji: "watermelon",
};

/** A built-in deck's pairs, and the SVG of each picture. */
export interface Art {
  pairs: Pair[];
  pictures: Record<string, string>;
}

const loaded = new Map<ArtDeck, Promise<Art>>();

/** Tells whether a deck is built in. */
export function isArtDeck(deck: string): deck is ArtDeck {
  return (ART_DECKS as readonly string[]).includes(deck);
}

/** Returns a built-in deck, read on first use so that the server starts at once. */
export function artOf(deck: ArtDeck): Promise<Art> {
  if (!loaded.has(deck)) loaded.set(deck, readArt(deck));
  return loaded.get(deck)!;
}

async function readArt(deck: ArtDeck): Promise<Art> {
  const file = new URL(`./art/${deck}.json`, import.meta.url);
  const pictures: Record<string, string> = JSON.parse(await Deno.readTextFile(file));
  return { pictures, pairs: Object.keys(pictures).map((picture) => [{ picture }]) };
}
