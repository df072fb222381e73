import type { Game } from "../game/game.ts";
import type { Performance } from "../game/records.ts";

/** Returns a key part by which games sort in the order that they were dealt. */
export function orderOf({ createdAt, id }: Game): string {
  return `${padded(createdAt, 14)}-${id}`;
}

/** Tells whether a text is one that `orderOf` could have made. */
export function isOrder(text: string): boolean {
  return /^\d{14}-[0-9a-z]{1,40}$/.test(text);
}

/** Returns a key part by which daily results sort by turns, then time. */
export function rankOf({ turns, milliseconds, game }: Performance): string {
  return `${padded(turns, 4)}-${padded(milliseconds, 12)}-${game}`;
}

function padded(value: number, digits: number): string {
  return String(value).padStart(digits, "0");
}
