import { html, raw } from "hono/html";
import type { PlayerView } from "@/features/games/player_view.ts";
import { hasRivals } from "@/game/game.ts";
import { placeOf } from "@/game/layout.ts";
import { presetOf } from "@/game/modes.ts";
import type { ShownCard } from "@/game/table_view.ts";
import { placeName, seatAnimals, seatNames } from "@/views/games/names.ts";
import type { GameProps } from "@/views/games/props.ts";
import { voiceAttributes } from "@/views/games/voice.tsx";
import type { Html } from "@/views/html.ts";
import { Art, Avatar } from "@/views/parts/art.tsx";
import { classes, orderClass } from "@/views/parts/class_names.ts";
import { faceName, FaceView } from "@/views/parts/face.tsx";

const KEPT_BACK = '<span class="back-side" hx-morph-skip-children></span>';
const KEPT_FRONT = '<span class="front-side" hx-morph-skip-children></span>';

/** A card to draw as a button. */
export interface Slot {
  card: number;
  /** Whether a replay points it out. */
  ringed: boolean;
  focused: boolean;
  /** The address to which it posts itself, unless it is in a replay. */
  action?: string;
}

/**
 * Renders a card in a button, whose id is its slot so that the focus survives a change of plane. It
 * posts the board's hidden fields (`board.tsx`), and inherits its target and swap (`document.tsx`).
 */
export function cardButton(props: GameProps, { card, ringed, focused, action }: Slot): Html {
  const { view, viewer: { t } } = props;
  const shown = view.cards[card];
  const name = shown && faceName(shown.face, view.options.deck, t);
  const hinted = view.hints.includes(card);
  const state = stateName(props, shown, name);
  const label = `${placeName(view, card, t)}: ${hinted ? t("board.hinted", { state }) : state}`;
  const kind = ringed ? "hint" : justFound(view, card);
  // Every pick renders every card, which `html` does faster than JSX. `own` is not escaped, and
  // holds no user text.
  const own = raw(
    `type="submit" id="c${card % view.layout.perPlane}" name="card" value="${card}" ` +
      `data-card="${card}" data-state="${shown?.state ?? "hidden"}"` +
      (action ? ` hx-post="${action}"` : "") + (kind ? ` class="${kind}"` : "") +
      (focused ? " autofocus" : "") +
      (hinted ? " data-hint" : "") +
      (shown && shown.state !== "open" ? ' aria-disabled="true"' : ""),
  );
  const [sides, tag] = [cardSides(props, card), placeTag(props, card)];
  const hand = hinted ? <Art name="hand" class="hand" /> : undefined;
  // deno-fmt-ignore
  return shown
    ? html`<button ${own} aria-label="${label}" data-face="${name}"${voiceAttributes(props, shown.face)}>${sides}${tag}${hand}</button>`
    : html`<button ${own} aria-label="${label}">${sides}${tag}${hand}</button>`;
}

/**
 * Renders the card itself, with its two sides. The side that faces away is sent empty, and a swap
 * leaves what was on it, so that it can be seen turning away. `motion.js` then removes a hidden face.
 */
export function cardSides(props: GameProps, card: number): Html {
  const { view, page } = props;
  const shown = view.cards[card];
  const { number, plane } = placeOf(view.layout, card);
  const picked = pickedClass(view, card);
  const kind = classes(
    `card is-${shown?.state ?? "hidden"}`,
    orderClass((number - 1) / view.layout.perPlane),
    picked,
    shown?.lifted && "lifted",
  );
  // The strip shows the face of a picked card that lies on another plane.
  const showsFace = shown && (!picked || plane === page.plane);
  const start = `<span id="card-${card}" class="${kind}">`;
  if (!shown) {
    return raw(
      `${start}<span class="back-side">${
        presetOf(view.options.mode).back ?? ""
      }</span>${KEPT_FRONT}</span>`,
    );
  }
  if (!showsFace) return raw(`${start}${KEPT_BACK}${KEPT_FRONT}</span>`);
  // deno-fmt-ignore
  return html`${raw(start + KEPT_BACK)}<span class="front-side">${FaceView(shown)}${badge(props, shown)}</span></span>`;
}

function pickedClass({ phase, open, last, options }: PlayerView, card: number): string | undefined {
  if (!open.some((picked) => picked.card === card)) return;
  if (phase !== "pause") return "picked";
  return last?.matched ? "picked hit" : options.scoring ? "picked miss" : "picked";
}

function justFound({ last, open, options }: PlayerView, card: number): string | undefined {
  if (!last?.matched || open.length > 0 || !last.cards.some((is) => is.card === card)) return;
  // A relaxed game has no pause, so `taken` marks a second card that was not yet shown or spoken.
  return options.relaxed && last.cards[1].card === card ? "found taken" : "found";
}

function badge(props: GameProps, shown: ShownCard): Html | undefined {
  if (shown.extra) return <b class="badge extra"></b>;
  const claim = claimShown(props, shown);
  if (claim === undefined) return;
  return (
    <b class={`badge s${claim + 1}`}>
      <Avatar name={seatAnimals(props.view)[claim]} />
    </b>
  );
}

function claimShown({ view, viewer }: GameProps, { claim }: ShownCard): number | undefined {
  return viewer.preferences.claims && hasRivals(view) ? claim : undefined;
}

function stateName(props: GameProps, shown: ShownCard | undefined, face: string = ""): string {
  const { t } = props.viewer;
  if (!shown) return t("board.hidden");
  if (shown.state === "open") return t("board.open", { face });
  if (shown.state === "up") return t(shown.extra ? "board.extra" : "board.up", { face });
  const claim = claimShown(props, shown);
  if (claim === undefined) return t("board.matched", { face });
  return t("board.matchedBy", { face, name: seatNames(props.view, t)[claim] });
}

// A centred last row does not line up with the column labels, so there each card tells its place.
function placeTag(
  { view: { layout, options }, viewer }: GameProps,
  card: number,
): Html | undefined {
  const { number, plane, row, column } = placeOf(layout, card);
  if (viewer.preferences.places && layout.planes > 1) {
    return <small>{number}/{plane}/{layout.planes}</small>;
  }
  const ragged = layout.perPlane % layout.columns > 0 && row === layout.rows;
  return ragged && presetOf(options.mode).labelled ? <small>{row} {column}</small> : undefined;
}
