import { placeOf } from "../../game/layout.ts";
import { presetOf } from "../../game/modes.ts";
import type { ShownCard } from "../../game/sight.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import type { Html } from "../jsx.ts";
import type { Scene } from "./look.ts";
import { placeName, seatNames } from "./names.ts";

/** A card to draw, and a class that sets it moving or marks it. */
export interface CardProps {
  scene: Scene;
  card: number;
  effect?: string;
  focused?: boolean;
}

/** Draws a card as a button, whose id is its slot so that the focus survives a change of plane. */
export function Card({ scene, card, effect, focused }: CardProps): Html {
  const { sight, viewer: { words } } = scene;
  const shown = sight.cards[card];
  const name = shown && faceName(shown.face, sight.options.deck, words);
  return (
    <button
      type="submit"
      id={`c${card % sight.layout.perPlane}`}
      class={effect}
      name="card"
      value={card}
      data-card={card}
      data-state={shown?.state ?? "hidden"}
      data-face={name}
      aria-label={`${placeName(sight, card, words)}: ${stateName(scene, shown, name)}`}
      aria-disabled={shown ? "true" : undefined}
      autofocus={focused}
    >
      {shown ? <Front scene={scene} shown={shown} /> : presetOf(sight.options.mode).back}
      {placeTag(scene, card)}
    </button>
  );
}

function Front({ scene, shown }: { scene: Scene; shown: ShownCard }): Html {
  const claim = claimShown(scene, shown);
  return (
    <>
      <FaceView face={shown.face} side={shown.side} />
      {claim !== undefined && <b class={`badge s${claim + 1}`}>{claim + 1}</b>}
      {shown.extra && <b class="badge extra">★</b>}
    </>
  );
}

function claimShown({ sight, viewer }: Scene, { claim }: ShownCard): number | undefined {
  return viewer.preferences.claims && sight.seats.length > 1 ? claim : undefined;
}

function stateName(scene: Scene, shown: ShownCard | undefined, name: string = ""): string {
  const { words } = scene.viewer;
  if (!shown) return words.board.hidden;
  if (shown.state === "up") return shown.extra ? words.board.extra(name) : words.board.up(name);
  const claim = claimShown(scene, shown);
  if (claim === undefined) return words.board.matched(name);
  return words.board.matchedBy(name, seatNames(scene.sight, words)[claim]);
}

// A centred last row does not line up with the column labels, so there each card tells its place.
function placeTag({ sight: { layout, options }, viewer }: Scene, card: number): Html | undefined {
  const { number, plane, row, column } = placeOf(layout, card);
  if (viewer.preferences.places && layout.planes > 1) {
    return <small>{number}/{plane}/{layout.planes}</small>;
  }
  const ragged = layout.perPlane % layout.columns > 0 && row === layout.rows;
  return ragged && presetOf(options.mode).labelled ? <small>{row} {column}</small> : undefined;
}
