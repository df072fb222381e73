import type { Face } from "../../game/game.ts";
import { widthOf } from "../../game/lettering.ts";
import type { Html } from "../html.ts";

// In ems: what fits on any card of a pile, and what fits on one that has room to grow.
const WIDEST_SIGN = 1.5;
const WIDEST_WORD = 10;

interface PileProps {
  /** One face of each pair, in the order that they were found. */
  faces: Face[];
  /** How many of the last to draw. */
  most: number;
  /** Gives each card an id, so that only a new one flies in. */
  id?: string;
}

/** Draws the pairs that a seat has collected, as a row of small cards. */
export function Pile({ faces, most, id }: PileProps): Html {
  const from = Math.max(0, faces.length - most);
  const cards = faces.slice(from).map(({ picture, text }, at) => (
    <i id={id && `${id}-${from + at}`} data-picture={picture} {...!picture && written(text ?? "♪")}>
    </i>
  ));
  return <div class="pile" aria-hidden="true">{cards}</div>;
}

function written(text: string): Record<string, string> {
  const width = widthOf(text);
  if (width > WIDEST_WORD) return { class: "ruled" };
  return { class: width > WIDEST_SIGN ? "ruled" : "sign", "data-text": text };
}
