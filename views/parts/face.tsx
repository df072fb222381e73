import { isArtDeck } from "@/decks/art.ts";
import type { Face } from "@/game/game.ts";
import { type Lettering, widthOf, writingOn } from "@/game/lettering.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { breakable } from "./breakable.tsx";
import { classes } from "./class_names.ts";

// The widths in ems that `tokens/lettering.css` has a class for.
const SIDES = [2, 3, 5, 7, 9, 12, 15, 20, 28, 40, 56, 80, 120, 190, 330];
const WORDS = [2, 4, 6, 7, 8, 9, 11];

// A side of 25 letters; a longer one takes smaller type by itself, and leaves the others be.
const ORDINARY_SIDE = 15;

/** Renders a face: a picture from the page's sheet, a text in type that fits, or a loudspeaker. */
export function FaceView({ face, side = 0 }: { face: Face; side?: number }): Html {
  const { picture } = face;
  const [text, back] = [writingOn(face), side > 0 && "back"];
  if (!text) {
    const kind = picture ? classes("face", soundClass(face)) : classes("face tune", back);
    return <i class={kind} data-picture={picture}></i>;
  }
  const size = sideClass(widthOf(text));
  return (
    <span class={classes("face text", picture && "captioned", size, back, soundClass(face))}>
      {picture && <i data-picture={picture}></i>}
      <span dir="auto" lang={face.language}>{breakable(text)}</span>
    </span>
  );
}

/** Returns the classes by which all the cards of a board or a sheet share one size of type. */
export function letteringClass({ longestSide, longestWord }: Lettering): string {
  const word = WORDS.find((ems) => longestWord <= ems) ?? WORDS.at(-1);
  return `lettered ${sideClass(Math.min(longestSide, ORDINARY_SIDE))} w${word}`;
}

/** Returns what a face is called: its text, or the name of its picture or sound. */
export function faceName({ picture, text, sound }: Face, deck: string, t: Translator): string {
  if (text) return text;
  if (!picture) return t("decks.sound", { name: sound! });
  return isArtDeck(deck) ? t.face(deck, picture) : t("decks.picture", { name: picture });
}

function soundClass({ sound, heard }: Face): string | undefined {
  if (heard) return sound ? "heard recorded" : "heard";
  return sound ? "sounding" : undefined;
}

function sideClass(width: number): string {
  return `e${SIDES.find((ems) => width <= ems) ?? SIDES.at(-1)}`;
}
