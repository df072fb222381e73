import { isArtDeck } from "../../decks/art.ts";
import type { Face } from "../../game/game.ts";
import type { Translator } from "../../locales/locales.ts";
import type { Html } from "../html.ts";

// How many ems fit across a card at each size of type in `components/face.css`, largest type first.
const EMS_ACROSS = [2, 3.1, 4.1, 5.1, 6.8, 8.3, 11.2];

// A longer word is broken, since smaller type could not be read.
const WIDEST_WHOLE_WORD = 8.3;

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
export function faceName({ picture, text }: Face, deck: string, t: Translator): string {
  if (text) return text;
  return isArtDeck(deck) ? t.face(deck, picture!) : t("decks.picture", { name: picture! });
}

/** Wraps a player's text so that a right-to-left script cannot reorder the sentence round it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

function typeSize(text: string): number {
  // Chinese, Japanese and Korean characters are twice as wide, and a line may break between them.
  const spaced = text.replace(/[\u2e80-\ud7af]/g, "xx ");
  const widest = Math.min(Math.max(...spaced.split(/[ -]/).map(widthOf)), WIDEST_WHOLE_WORD);
  const across = Math.max(widest, Math.sqrt(widthOf(spaced.trim()) * 1.55));
  const size = EMS_ACROSS.findIndex((ems) => across <= ems);
  return size < 0 ? EMS_ACROSS.length : size;
}

// In ems of a wide bold face, as the server cannot know which font the device has.
function widthOf(text: string): number {
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  return text.length * 0.7 + count(/[mwжмшщю]/gi) * 0.35 - count(/[fijlrt .,']/g) * 0.27;
}
