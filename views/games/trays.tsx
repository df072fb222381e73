import type { Html } from "../html.ts";
import type { GameProps } from "./props.ts";

// How far each plane that is drawn lies from the one on show, and its classes.
const NEIGHBOURS = [[-2, "before far"], [-1, "before"], [1, "after"], [2, "after far"]] as const;

/** Draws the edges of the planes round the one on show, so that they read as a stack. */
export function Trays({ sight: { layout }, page: { plane } }: GameProps): Html {
  const row = Array.from({ length: layout.columns }, () => <i class="card-back"></i>);
  const near = NEIGHBOURS.filter(([step]) => plane + step >= 1 && plane + step <= layout.planes);
  return <>{near.map(([, place]) => <div class={`tray ${place}`}>{row}</div>)}</>;
}
