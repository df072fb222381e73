import type { Game } from "./game.ts";
import type { Table } from "./table.ts";

/** Returns the cards whose faces show without being picked, whether or not they have been found. */
export function showingCards({ options, cards }: Game, { phase, played }: Table): Set<number> {
  // Nobody may study the board while the others are still coming.
  if (options.faces === "down" || phase === "waiting") return new Set();
  return new Set(options.faces === "up" ? cards.keys() : played.flatMap((turn) => turn.cards));
}
