import type { StoredGame } from "./stored_game.ts";

/** Returns a key part by which games sort in the order that they were dealt. */
export function orderOf({ createdAt, id }: StoredGame): string {
  return `${padded(createdAt, 14)}-${id}`;
}

/** Tells whether a text is one that `orderOf` could have made. */
export function isOrder(text: string): boolean {
  return /^\d{14}-[0-9a-z]{1,40}$/.test(text);
}

/** Writes a number with leading zeros, so that keys sort as the numbers do. */
export function padded(value: number, digits: number): string {
  return String(value).padStart(digits, "0");
}
