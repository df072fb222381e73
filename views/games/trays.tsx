import { html } from "hono/html";
import type { Html } from "../html.ts";
import { cardSides } from "./card.tsx";
import { gameAddress, type GameProps } from "./props.ts";

interface TraysProps extends GameProps {
  /** Whether a press on a tray shows its plane. */
  pressable: boolean;
  /** The buttons of the plane on show. */
  buttons: Html[];
}

/** Draws every plane as a tray. Each keeps its id, so that a change of plane slides it. */
export function Trays({ pressable, buttons, ...props }: TraysProps): Html {
  const trays = Array.from({ length: props.sight.layout.planes }, (_, at) => {
    const plane = at + 1;
    return plane === props.page.plane
      ? <div id={`tray-${plane}`} class="cards tray">{buttons}</div>
      : <OtherTray {...props} plane={plane} pressable={pressable} />;
  });
  return <>{trays}</>;
}

// The links in `Planes` do the same for a keyboard and a screen reader.
function OtherTray(
  { plane, pressable, ...props }: GameProps & { plane: number; pressable: boolean },
): Html {
  const { sight, page } = props;
  const { perPlane } = sight.layout;
  const cards = Array.from({ length: perPlane }, (_, slot) => {
    // deno-fmt-ignore
    return html`<span>${cardSides(props, (plane - 1) * perPlane + slot)}</span>`;
  });
  const side = plane < page.plane ? "before" : "after";
  const distance = ["near", "far"][Math.abs(plane - page.plane) - 1] ?? "farthest";
  const address = gameAddress(sight, { plane });
  return (
    <div id={`tray-${plane}`} class={`cards tray ${side} ${distance}`} aria-hidden="true">
      {cards}
      {pressable && <a href={address} hx-get={address} tabindex={-1}></a>}
    </div>
  );
}
