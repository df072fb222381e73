import { showingCards } from "@/game/faces.ts";
import { type Face, type Game, pairOf, partnerOf, sideOf } from "@/game/game.ts";
import { isMatch, type Table, type Turn } from "@/game/table.ts";

/** A card that is face up, or was in the turn that the status line describes. */
export interface ShownCard {
  card: number;
  /** An `open` card shows its face and can still be picked. */
  state: "open" | "up" | "matched";
  /** Set on a picked card that was open already, and so does not turn. */
  lifted?: boolean;
  face: Face;
  /** 1 for the second of a pair's two different faces. */
  side: number;
  /** The seat that found it. */
  claim?: number;
  /** Set on the card with no partner, once the game is over. */
  extra?: boolean;
}

/** The turn in its pause, or else the last one that ended. */
export interface TurnView {
  seat: number;
  cards: ShownCard[];
  matched: boolean;
}

/** All the faces that a player's view holds during play. */
export interface VisibleFaces {
  /** For each card, what it shows, or nothing while it is hidden. */
  cards: (ShownCard | undefined)[];
  open: ShownCard[];
  last?: TurnView;
  /** For each seat, one face of every pair that it has found, in that order. */
  piles: Face[][];
  /** The same for the whole table. */
  pile: Face[];
  /** The seat that got the last pair. */
  lastFinder?: number;
  /** How many pairs one seat has just found in a row, with the one in its pause. */
  run: number;
}

/** Gathers the faces that everyone at the table can see, or has just seen. */
export function visibleFaces(game: Game, table: Table): VisibleFaces {
  const showing = showingCards(game, table);
  const found = table.played.filter(({ matched }) => matched);
  return {
    cards: game.cards.map((_, card) => visible(game, table, card, showing.has(card))),
    open: table.open.map((card) => shown(game, card)),
    last: lastTurn(game, table),
    piles: game.seats.map((_, seat) => pileOf(game, found.filter((is) => is.seat === seat))),
    pile: pileOf(game, found),
    lastFinder: found.at(-1)?.seat,
    run: runOf(game, table),
  };
}

function shown(game: Game, card: number): ShownCard {
  const side = sideOf(game, card);
  return { card, state: "up", face: game.pairs[pairOf(game, card)][side], side };
}

function visible(game: Game, table: Table, card: number, shows: boolean): ShownCard | undefined {
  const claim = table.claims[pairOf(game, card)];
  if (claim >= 0) {
    const matched = shown(game, card);
    matched.state = "matched";
    matched.claim = claim;
    return matched;
  }
  if (table.phase === "over") return { ...shown(game, card), extra: partnerOf(game, card) < 0 };
  if (shows && table.open.includes(card)) return { ...shown(game, card), lifted: true };
  if (table.phase === "preview" || table.open.includes(card)) return shown(game, card);
  if (shows) return { ...shown(game, card), state: "open" };
}

function lastTurn(game: Game, table: Table): TurnView | undefined {
  const turn = turnInPause(game, table) ?? table.played.at(-1);
  return turn &&
    { seat: turn.seat, matched: turn.matched, cards: turn.cards.map((card) => shown(game, card)) };
}

function turnInPause(game: Game, table: Table): Turn | undefined {
  if (table.phase !== "pause") return;
  return { seat: table.active, cards: table.open, matched: isMatch(game, table) };
}

function runOf(game: Game, table: Table): number {
  const turns = table.played.concat(turnInPause(game, table) ?? []);
  const seat = turns.at(-1)?.seat;
  return turns.length - 1 - turns.findLastIndex((turn) => !turn.matched || turn.seat !== seat);
}

function pileOf(game: Game, found: Turn[]): Face[] {
  return found.map(({ cards }) => game.pairs[pairOf(game, cards[0])][0]);
}
