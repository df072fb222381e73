import type { Animal } from "./animals.ts";
import { presetOf } from "./modes.ts";
import type { Help, Options } from "./options.ts";

/**
 * What a card holds: a text, a sound, a picture, or several. With a picture, the text is its name.
 */
export interface Face {
  picture?: string;
  text?: string;
  /** The language of its text, as a tag. */
  language?: string;
  sound?: string;
  /** Set where the text is shown below the picture. */
  captioned?: true;
  /** Set where the text is heard in place of being shown, on a device that can do so. */
  heard?: true;
}

/** Two cards that match: one face for both, or a face for each, such as a word and its meaning. */
export type Pair = [Face] | [Face, Face];

/** A place at the table, which is free while it has neither a player nor a computer. */
export interface Seat {
  name: string;
  /** The animal that its player chose, if they chose one. */
  animal?: Animal;
  /** Absent for a seat without help. */
  help?: Exclude<Help, "none">;
  /** In an even game, the percentage of turns in which it gets its hints. */
  chance?: number;
  /** The games that it has won earlier in this run of rematches. */
  wins?: number;
  player?: string;
  computer?: true;
  /** The player for whom a rematch keeps this seat. */
  keptFor?: string;
  /** Set while its player may take it again on another device. */
  offered?: true;
}

/** The pairs in play, and where each card lies. */
export interface Deal {
  pairs: Pair[];
  /** For each card, twice its pair's index, plus 1 if it is the pair's second card. */
  cards: number[];
}

/**
 * A game is its deal and its moves; everything else is worked out from them. A stored game may have
 * further fields, which the rules never read and always carry over to the game that they return.
 */
export interface Game extends Deal {
  id: string;
  options: Options;
  host: string;
  seats: Seat[];
  /** The seat that moves first. */
  starter: number;
  createdAt: number;
  /** Each move, followed by the milliseconds since the move before it. */
  log: number[];
  /** How many changes the log does not record: to the seats, the rematch or a break. */
  edits: number;
  /** For each seat's number, how often it has changed hands. */
  handovers?: number[];
  /** Set if play waits for an `open` move, as it also does in a room. */
  waitsForStart?: true;
  /** When its players paused it, if they have not yet gone on. */
  breakSince?: number;
  /** The milliseconds for which it has been paused in all. The log's times are that much later. */
  rested?: number;
  /** When someone last came to the lobby or went, or took a seat back. */
  seatedAt?: number;
  /** The milliseconds by which the log's times are earlier, because the clock was set back. */
  setBack?: number;
}

/** Returns the index of the pair that a card belongs to. */
export function pairOf(deal: Deal, card: number): number {
  return deal.cards[card] >> 1;
}

/** Returns which of its pair's faces a card carries: 0, or 1 for the second of two. */
export function sideOf(deal: Deal, card: number): number {
  return deal.cards[card] % 2 % deal.pairs[pairOf(deal, card)].length;
}

/** Returns the card that matches this one, or -1 for the extra card. */
export function partnerOf(deal: Deal, card: number): number {
  return deal.cards.indexOf(deal.cards[card] ^ 1);
}

/** Tells whether a player has a seat in the game. */
export function isSeated(game: Game, player: string | undefined): player is string {
  return player !== undefined && game.seats.some((seat) => seat.player === player);
}

/** Returns a player's first seat, or -1. */
export function seatOf({ seats }: Game, player: string): number {
  return seats.findIndex((seat) => seat.player === player);
}

/** Lists all the seats of a player's device. */
export function seatsOf({ seats }: Game, player: string | undefined): number[] {
  return [...seats.keys()].filter((seat) => player !== undefined && seats[seat].player === player);
}

/** Returns the players who have a seat. */
export function playersIn(game: Game): Set<string> {
  return new Set(game.seats.flatMap((seat) => seat.player ?? []));
}

/** Tells whether a game's seats play against each other. */
export function hasRivals({ seats, options }: { seats: unknown[]; options: Options }): boolean {
  return seats.length > 1 && !isTeam(options);
}

/** Tells whether a game's seats share one pile. */
export function isTeam({ together, mode }: Options): boolean {
  return together || presetOf(mode).noRivals === true;
}
