import { previewed } from "@/game/computer/knowledge.ts";
import { type Game, pairOf, partnerOf } from "@/game/game.ts";
import type { Table, Turn } from "@/game/table.ts";

/** What stood out in a turn: a lucky match, or a slip and the sighting that was forgotten. */
export type Mark =
  | { mark: "lucky" }
  | { mark: "slip"; forgot: "partner" | "second"; card: number; seenInTurn: number };

/** A turn with its number, from 1, and its mark if it has one. */
export interface ReviewedTurn extends Turn {
  turn: number;
  note?: Mark;
}

/** Marks each slip and lucky match among the turns played. */
export function reviewTurns(game: Game, table: Table): ReviewedTurn[] {
  const shown = previewed(game);
  return table.played.map((played, index) => {
    const [first, second] = played.cards;
    const turn = index + 1;
    if (first !== undefined) shown.set(first, turn);
    if (second === undefined) return { ...played, turn };
    const note = played.matched ? luck(game, shown, second) : slip(game, shown, first, second);
    shown.set(second, turn);
    return { ...played, turn, note };
  });
}

/** Returns the indexes of the pairs that a player slipped on, in any of their seats. */
export function slippedPairs(game: Game, turns: ReviewedTurn[], player?: string): Set<number> {
  const own = turns.filter(({ seat }) => player && game.seats[seat].player === player);
  return new Set(own.flatMap(({ note }) => note?.mark === "slip" ? pairOf(game, note.card) : []));
}

function luck(game: Game, shown: Map<number, number>, second: number): Mark | undefined {
  const unseen = game.cards.length - shown.size;
  if (!shown.has(second) && unseen > 1) return { mark: "lucky" };
}

function slip(
  game: Game,
  shown: Map<number, number>,
  first: number,
  second: number,
): Mark | undefined {
  const partner = partnerOf(game, first);
  if (shown.has(partner)) {
    return { mark: "slip", forgot: "partner", card: partner, seenInTurn: shown.get(partner)! };
  }
  if (game.seats.length === 1 && shown.has(second)) {
    return { mark: "slip", forgot: "second", card: second, seenInTurn: shown.get(second)! };
  }
}
