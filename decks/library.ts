import type { Face } from "@/game/game.ts";
import { type ArtDeck, artOf, libraryPairs } from "./art.ts";
import { type Deck, emptyDeck, type Side } from "./deck.ts";

/** What a library deck and its pictures are called for one reader, and the words that it is to have. */
export interface Naming {
  title: string;
  nameOf(picture: string): string;
  words?: string;
}

const SIDE_PIXELS = 400;

/** Returns a built-in deck in the form of anyone's own, unless it has no such words. */
export async function libraryDeck(key: ArtDeck, naming: Naming): Promise<Deck | undefined> {
  const { title, nameOf, words } = naming;
  const faces = await libraryPairs(key, words);
  if (!faces) return;
  const sideOf = ({ picture, text }: Face): Side => {
    return picture ? { picture, name: nameOf(picture) } : { text };
  };
  const pairs = faces.map(([front, back], at) => {
    return { id: at + 1, front: sideOf(front), back: back && sideOf(back) };
  });
  const languages = { back: faces[0][1]?.language };
  return { ...emptyDeck({ id: key, owner: "", title }), pairs, languages, words };
}

/** Draws a built-in picture as a PNG, since an own deck holds no SVG. */
export async function libraryPng(key: ArtDeck, picture: string): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  const svg = new TextEncoder().encode((await artOf(key)).pictures[picture]);
  return await sharp(svg).resize(SIDE_PIXELS, SIDE_PIXELS, { fit: "inside" }).png().toBuffer();
}
