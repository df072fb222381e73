import type { Face } from "../../game/game.ts";
import type { Html } from "../html.ts";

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
    <i
      id={id && `${id}-${from + at}`}
      data-picture={picture}
      data-initial={picture ? undefined : [...text!][0]}
    >
    </i>
  ));
  return <div class="pile" aria-hidden="true">{cards}</div>;
}
