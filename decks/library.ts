import type { Face } from "@/game/game.ts";
import { type ArtDeck, artOf, libraryPairs, type Words } from "./art.ts";
import { type Deck, emptyDeck, type Side } from "./deck.ts";

/** What a library deck and its pictures are called for one reader, and the words that it is to have. */
export interface Naming extends Pick<Deck, "words" | "frontWords"> {
  title: string;
  nameOf(picture: string): string;
}

const SIDE_PIXELS = 400;

/** Returns a built-in deck in the form of anyone's own, unless it has no such words. */
export async function libraryDeck(key: ArtDeck, naming: Naming): Promise<Deck | undefined> {
  const { title, nameOf, words, frontWords } = naming;
  const faces = await libraryPairs(key, words, frontWords);
  if (!faces) return;
  const sideOf = ({ picture, text }: Face): Side => {
    return picture ? { picture, name: nameOf(picture) } : { text };
  };
  const pairs = faces.map(([front, back], at) => {
    return { id: at + 1, front: sideOf(front), back: back && sideOf(back) };
  });
  const languages = { front: frontWords, back: faces[0][1]?.language };
  return { ...emptyDeck({ id: key, owner: "", title }), pairs, languages, words, frontWords };
}

/** Returns the fields that ask for a library deck in the languages that it has now. */
export function wordFields({ words, frontWords }: Deck): Words {
  return { words, "front-words": frontWords };
}

/** Draws a built-in picture as a PNG, since an own deck holds no SVG. */
export async function libraryPng(key: ArtDeck, picture: string): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  const svg = new TextEncoder().encode((await artOf(key)).pictures[picture]);
  return await sharp(svg).resize(SIDE_PIXELS, SIDE_PIXELS, { fit: "inside" }).png().toBuffer();
}
