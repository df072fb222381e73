import { showingCards } from "@/game/faces.ts";
import { type Game, isTeam, pairOf } from "@/game/game.ts";
import type { Table } from "@/game/table.ts";

/** The last time that a card still in play was face up. */
export interface Sighting {
  card: number;
  /** Equal for two cards that match. */
  pair: number;
  /** The turn in which it showed, or 0 for the preview. */
  turn: number;
}

/** What a person at the table who forgets nothing could know. */
export interface Knowledge {
  seat: number;
  turn: number;
  pairsLeft: number;
  /** Whether the players are a team, so that revealing a card to the others costs nothing. */
  together: boolean;
  /** The cards that may be picked. */
  hidden: number[];
  /** The sightings of those cards, oldest first. */
  seen: Sighting[];
  /** Those of the cards whose faces show now, which need no memory. */
  showing: Set<number>;
  /** This turn's first card, once it is picked. */
  first?: Sighting;
}

/** Gathers what has been shown so far, which is all that a computer is given. */
export function knowledgeOf(game: Game, table: Table): Knowledge {
  const { turn, open } = table;
  const isHidden = (card: number) => table.claims[pairOf(game, card)] < 0 && !open.includes(card);
  const sighting = (card: number, turn: number) => ({ card, pair: pairOf(game, card), turn });
  return {
    seat: table.active,
    turn,
    pairsLeft: game.options.pairs - table.found,
    together: isTeam(game.options),
    hidden: [...game.cards.keys()].filter(isHidden),
    seen: [...lastShown(game, table)]
      .filter(([card]) => isHidden(card))
      .map(([card, turn]) => sighting(card, turn)),
    showing: showingCards(game, table),
    first: open.length ? sighting(open[0], turn) : undefined,
  };
}

/** Returns the sighting that matches another, if it is among those known. */
export function partnerIn(known: Sighting[], { card, pair }: Sighting): Sighting | undefined {
  return known.find((other) => other.pair === pair && other.card !== card);
}

/** Maps each card that showed before the first pick to turn 0. */
export function previewed({ options, cards }: Game): Map<number, number> {
  const shown = options.preview !== 0 || options.faces === "up";
  return new Map(shown ? cards.map((_, card) => [card, 0]) : []);
}

function lastShown(game: Game, { played }: Table): Map<number, number> {
  const shown = previewed(game);
  for (const [index, { cards }] of played.entries()) {
    for (const card of cards) {
      // Setting a key again would keep its old place in the order.
      shown.delete(card);
      shown.set(card, index + 1);
    }
  }
  return shown;
}
