import { html, raw } from "hono/html";
import { hasRivals } from "../../game/game.ts";
import { placeOf } from "../../game/layout.ts";
import { presetOf } from "../../game/modes.ts";
import type { ShownCard } from "../../game/sight.ts";
import type { Html } from "../html.ts";
import { Art, Avatar } from "../parts/art.tsx";
import { classes } from "../parts/classes.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { placeName, seatAnimals, seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";
import { voiceAttributes } from "./voice.tsx";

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
  const hinted = sight.hints.includes(card);
  const state = stateName(props, shown, name);
  const label = `${placeName(sight, card, t)}: ${hinted ? t("board.hinted", { state }) : state}`;
  const kind = classes(effect, shown?.lifted && "lifted");
  // Every pick draws every card, which `html` does faster than JSX. No player's text is in `own`.
  const own = raw(
    `type="submit" id="c${card % sight.layout.perPlane}" name="card" value="${card}" ` +
      `data-card="${card}" data-state="${shown?.state ?? "hidden"}"` +
      (kind ? ` class="${kind}"` : "") + (focused ? " autofocus" : "") +
      (hinted ? " data-hint" : "") +
      (shown && shown.state !== "open" ? ' aria-disabled="true"' : ""),
  );
  const [back, tag] = [presetOf(sight.options.mode).back, placeTag(props, card)];
  const hand = hinted ? <Art name="hand" class="hand" /> : undefined;
  // deno-fmt-ignore
  return shown
    ? html`<button ${own} aria-label="${label}" data-face="${name}"${voiceAttributes(props, shown.face)}>${FaceView(shown)}${badge(props, shown)}${tag}${hand}</button>`
    : html`<button ${own} aria-label="${label}">${back}${tag}${hand}</button>`;
}

function badge(props: GameProps, shown: ShownCard): Html | undefined {
  if (shown.extra) return <b class="badge extra"></b>;
  const claim = claimShown(props, shown);
  if (claim === undefined) return;
  return (
    <b class={`badge s${claim + 1}`}>
      <Avatar name={seatAnimals(props.sight)[claim]} />
    </b>
  );
}

function claimShown({ sight, viewer }: GameProps, { claim }: ShownCard): number | undefined {
  return viewer.preferences.claims && hasRivals(sight) ? claim : undefined;
}

function stateName(props: GameProps, shown: ShownCard | undefined, face: string = ""): string {
  const { t } = props.viewer;
  if (!shown) return t("board.hidden");
  if (shown.state === "open") return t("board.open", { face });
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
