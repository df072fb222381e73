import { isArtDeck } from "../../decks/art.ts";
import type { Face } from "../../game/game.ts";
import type { Html } from "../jsx.ts";
import { labelIn } from "../words/labels.ts";
import type { Words } from "../words/languages.ts";

// The most letters that fit across a card at each size of type, largest type first.
const LETTERS_ACROSS = [2, 4, 6, 8, 11, 14, 20];

/** Draws a face: a picture from the page's sheet, or a text in type that fits. */
export function FaceView({ face, side = 0 }: { face: Face; side?: number }): Html {
  if (face.picture) return <span class="face" data-picture={face.picture}></span>;
  return (
    <span class={`face text t${typeSize(face.text!)}${side ? " back" : ""}`}>
      <span dir="auto">{face.text}</span>
    </span>
  );
}

/** Returns what a face is called: its text, or its picture's name. */
export function faceName({ picture, text }: Face, deck: string, words: Words): string {
  if (text) return text;
  if (!isArtDeck(deck)) return words.decks.picture(picture!);
  const names: Record<string, Record<string, string>> = words.faces;
  return labelIn(names[deck], picture!);
}

/** Wraps a player's text so that a right-to-left script cannot reorder the sentence round it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

function typeSize(text: string): number {
  // Chinese, Japanese and Korean characters are twice as wide, and a line may break between them.
  const spaced = text.replace(/[\u2e80-\ud7af]/g, "xx ");
  const longest = Math.max(...spaced.split(/[ -]/).map((word) => word.length));
  const across = Math.max(Math.min(longest, 14), Math.sqrt(spaced.trim().length * 2.6));
  const size = LETTERS_ACROSS.findIndex((letters) => across <= letters);
  return size < 0 ? LETTERS_ACROSS.length : size;
}
