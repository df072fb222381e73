import type { Face } from "../../game/game.ts";
import { widthOf } from "../../game/lettering.ts";
import type { Html } from "../html.ts";
import { classes } from "../parts/classes.ts";

// In ems: what fits on any card of a pile, and what fits on one that has room to grow.
const WIDEST_SIGN = 1.5;
const WIDEST_WORD = 10;

interface PileProps {
  /** One face of each pair, in the order that they were found. */
  faces: Face[];
  /** How many of the last to draw. */
  most: number;
  /** Set if its last card is the pair that was found last, which flies there. */
  latest?: boolean;
}

/** Draws the pairs that a seat has collected, as a row of small cards. */
export function Pile({ faces, most, latest }: PileProps): Html {
  const cards = faces.slice(-most).map(({ picture, text = "♪" }, at, drawn) => {
    const width = picture ? 0 : widthOf(text);
    const kind = classes(
      !picture && (width > WIDEST_SIGN ? "ruled" : "sign"),
      latest && at === drawn.length - 1 && "newest",
    );
    const written = !picture && width <= WIDEST_WORD ? text : undefined;
    return <i class={kind || undefined} data-picture={picture} data-text={written}></i>;
  });
  return <div class="pile" aria-hidden="true">{cards}</div>;
}
