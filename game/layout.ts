import { cardCount, type Options } from "./options.ts";

/** How the cards of each plane are laid out; the last row may be short. */
export interface Layout {
  planes: number;
  perPlane: number;
  columns: number;
  rows: number;
}

/** Where a card lies, each part counted from 1. */
export interface Place {
  plane: number;
  row: number;
  column: number;
  /** The card's number within its plane. */
  number: number;
}

// More cards of 24 px do not fit across a phone.
const MAX_COLUMNS = 14;

/** Lays each plane out as a full rectangle where one is nearly square, else as a near square. */
export function layoutOf(options: Pick<Options, "pairs" | "extra" | "planes">): Layout {
  const perPlane = cardCount(options) / options.planes;
  const square = Math.ceil(Math.sqrt(perPlane));
  // Wider than 10, a rectangle's cards would be smaller on a phone than the near square's.
  const columns = perPlane % square && perPlane % (square + 1) === 0 && square > 1 && square < 10
    ? square + 1
    : Math.min(square, MAX_COLUMNS);
  return { planes: options.planes, perPlane, columns, rows: Math.ceil(perPlane / columns) };
}

/** Returns where a card lies. */
export function placeOf({ perPlane, columns }: Layout, card: number): Place {
  const slot = card % perPlane;
  return {
    plane: Math.floor(card / perPlane) + 1,
    row: Math.floor(slot / columns) + 1,
    column: slot % columns + 1,
    number: slot + 1,
  };
}

/** Returns the card at a place, if there is one. */
export function cardAt(layout: Layout, place: Omit<Place, "number">): number | undefined {
  const slot = (place.row - 1) * layout.columns + place.column - 1;
  const onBoard = place.row >= 1 && place.column >= 1 && place.column <= layout.columns;
  return onBoard && slot < layout.perPlane ? (place.plane - 1) * layout.perPlane + slot : undefined;
}
