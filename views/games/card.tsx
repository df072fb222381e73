import { html } from "hono/html";
import { placeOf } from "../../game/layout.ts";
import { presetOf } from "../../game/modes.ts";
import type { ShownCard } from "../../game/sight.ts";
import type { Html } from "../html.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { placeName, seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";

/** A card to draw, and a class that sets it moving or marks it. */
export interface Slot {
  card: number;
  effect?: string;
  focused: boolean;
}

/** Draws a card as a button, whose id is its slot so that the focus survives a change of plane. */
export function cardButton(props: GameProps, { card, effect, focused }: Slot): Html {
  const { sight, viewer: { t } } = props;
  const shown = sight.cards[card];
  const name = shown && faceName(shown.face, sight.options.deck, t);
  // Every pick draws every card, and `html` does that faster than JSX. It escapes alike.
  // deno-fmt-ignore
  return html`<button type="submit" id="c${card % sight.layout.perPlane}" \
${effect && html`class="${effect}" `}name="card" value="${card}" data-card="${card}" \
data-state="${shown?.state ?? "hidden"}" \
${shown && html`data-face="${name}" aria-disabled="true" `}\
aria-label="${placeName(sight, card, t)}: ${stateName(props, shown, name)}"\
${focused && " autofocus"}>\
${shown ? FaceView(shown) : presetOf(sight.options.mode).back}\
${shown && badge(props, shown)}${placeTag(props, card)}</button>`;
}

function badge(props: GameProps, shown: ShownCard): Html | undefined {
  const claim = claimShown(props, shown);
  if (claim !== undefined) return <b class={`badge s${claim + 1}`}>{claim + 1}</b>;
  return shown.extra ? <b class="badge extra">★</b> : undefined;
}

function claimShown({ sight, viewer }: GameProps, { claim }: ShownCard): number | undefined {
  return viewer.preferences.claims && sight.seats.length > 1 ? claim : undefined;
}

function stateName(props: GameProps, shown: ShownCard | undefined, face: string = ""): string {
  const { t } = props.viewer;
  if (!shown) return t("board.hidden");
  if (shown.state === "up") return t(shown.extra ? "board.extra" : "board.up", { face });
  const claim = claimShown(props, shown);
  if (claim === undefined) return t("board.matched", { face });
  return t("board.matchedBy", { face, name: seatNames(props.sight, t)[claim] });
}

// A centred last row does not line up with the column labels, so there each card tells its place.
function placeTag(
  { sight: { layout, options }, viewer }: GameProps,
  card: number,
): Html | undefined {
  const { number, plane, row, column } = placeOf(layout, card);
  if (viewer.preferences.places && layout.planes > 1) {
    return <small>{number}/{plane}/{layout.planes}</small>;
  }
  const ragged = layout.perPlane % layout.columns > 0 && row === layout.rows;
  return ragged && presetOf(options.mode).labelled ? <small>{row} {column}</small> : undefined;
}
