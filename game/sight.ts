import { isAway } from "./absence.ts";
import type { Animal } from "./animals.ts";
import { isRanked } from "./breaks.ts";
import { showingCards } from "./faces.ts";
import {
  type Beaten,
  type Face,
  type Game,
  isSeated,
  type Overruled,
  pairOf,
  partnerOf,
  type Round,
  sideOf,
} from "./game.ts";
import { hintsFor } from "./help/hints.ts";
import { starsOf } from "./journey/stars.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { type Lettering, letteringOf } from "./lettering.ts";
import { mayManage } from "./leaving.ts";
import { lastLeaver, pickCount } from "./log.ts";
import type { Help, Options } from "./options.ts";
import { mayProceed, turnToName } from "./play.ts";
import { winsOf } from "./rematch.ts";
import { type Result, resultOf } from "./result.ts";
import { canBeOffered, isFree, occupantOf, seatFor } from "./seats.ts";
import { stampOf } from "./stamp.ts";
import { mayStart } from "./start.ts";
import {
  isMatch,
  isPlaying,
  nextMover,
  type Phase,
  type Table,
  tableAt,
  type Turn,
} from "./table.ts";
import { deadline, dueAt } from "./tick.ts";

/** A card whose face shows, or showed in the turn that is being told. */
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

/** A seat as others see it. */
export interface SeatSight {
  name: string;
  /** The animal that its player chose. */
  animal?: Animal;
  help?: Help;
  /** The games that it has won in this run of rematches. */
  wins: number;
  /** A number that changes when the seat changes hands. */
  occupant: number;
  computer: boolean;
  mine: boolean;
  free: boolean;
  /** Whether a rematch is waiting for this seat's player. */
  kept: boolean;
  left: boolean;
  /** Whether it has kept the room waiting for a minute. */
  away: boolean;
  /** Whether its player may take it again on another device. */
  offered: boolean;
  /** Whether the viewer may remove it or offer it. */
  managed: boolean;
  pairs: number;
}

/** The turn in its pause, or else the last one that ended. */
export interface TurnSight {
  seat: number;
  cards: ShownCard[];
  matched: boolean;
}

/** What the viewer is to the game. */
export interface Role {
  /** Whether they have, or had, a seat. */
  seated: boolean;
  playing: boolean;
  mayStart: boolean;
  maySit: boolean;
  /** Whether one more person on their device can take a seat. */
  mayBring: boolean;
  /** Whether the next pick is theirs. */
  picks: boolean;
  mayProceed: boolean;
  mayPause: boolean;
}

/** All that one viewer may know of a game at one moment. */
export interface Sight {
  id: string;
  options: Options;
  layout: Layout;
  /** A number that grows with every change that the viewer could see. */
  stamp: number;
  phase: Phase;
  turn: number;
  /** The turn that a pick on this board names, if it names one. */
  pickTurn?: number;
  /** How many picks have been made. */
  picks: number;
  active: number;
  found: number;
  /** For each card, what it shows, or nothing while it is hidden. */
  cards: (ShownCard | undefined)[];
  open: ShownCard[];
  /** The cards that help points to, for the device whose turn it is. */
  hints: number[];
  last?: TurnSight;
  seats: SeatSight[];
  /** For each seat, one face of every pair that it has found, in that order. */
  piles: Face[][];
  /** The same for the whole table. */
  pile: Face[];
  lettering?: Lettering;
  /** Whether any card has a sound. */
  hasSounds: boolean;
  /** The language of the cards that are heard in place of being shown, or "" if it is unknown. */
  listening?: string;
  /** Whether a player alone has too few turns left to find every pair. */
  outOfReach: boolean;
  /** The seat whose leaving is the latest news. */
  justLeft?: number;
  role: Role;
  /** Milliseconds until something happens by itself, or Infinity. */
  dueIn: number;
  /** Whether that something is the turn clock running out. */
  onTheClock: boolean;
  capped: boolean;
  overruled: Overruled[];
  title?: string;
  round?: Round;
  daily?: string;
  /** Its level of the journey, and at the end the stars that it earned. */
  journey?: number;
  stars?: number;
  /** The challenge that it is in, for its player. */
  challenge?: string;
  /** Whether it is played in answer to a challenge. */
  entry: boolean;
  /** The best that the viewer has beaten by winning it. */
  beaten?: Beaten;
  /** Whether it is paused, so that no face shows. */
  onBreak: boolean;
  /** The moment from which its time counts once a card is picked, and when a break stopped it. */
  timed?: { from: number; until?: number };
  /** The room whose short link leads here. */
  series: string;
  rematchCalled: boolean;
  deckErased: boolean;
  result?: Result;
}

/** Builds, field by field, what a viewer may know; nothing else decides what is shown. */
export function sight(game: Game, viewer: string | undefined, now: number): Sight {
  const seen = uncovered(game, viewer, now);
  if (!seen.onBreak) return seen;
  const [cards, piles] = [seen.cards.map(() => undefined), seen.piles.map(() => [])];
  return { ...seen, cards, open: [], hints: [], last: undefined, piles, pile: [] };
}

function uncovered(game: Game, viewer: string | undefined, now: number): Sight {
  const table = tableAt(game, now);
  const role = roleOf(game, table, viewer);
  const result = table.phase === "over" ? resultOf(game, table, viewer) : undefined;
  const hasWon = viewer && game.seats[result?.winners[0] ?? -1]?.player === viewer;
  return {
    ...aboutTheGame(game),
    ...aboutTheTurn(game, table, now),
    ...facesInSight(game, table),
    role,
    result,
    pickTurn: turnToName(game, table, role.picks),
    hints: role.picks ? hintsFor(game, table) : [],
    seats: seatSights(game, table, viewer, result),
    stars: game.journey && result && starsOf(result),
    challenge: role.seated ? game.challenge : undefined,
    beaten: hasWon ? game.beaten : undefined,
  };
}

function aboutTheGame(game: Game) {
  return {
    id: game.id,
    options: game.options,
    layout: layoutOf(game.options),
    lettering: letteringOf(game.pairs),
    hasSounds: game.pairs.some((pair) => pair.some(({ sound }) => sound)),
    listening: listeningIn(game),
    capped: game.capped === true,
    overruled: game.overruled ?? [],
    title: game.title,
    round: game.round,
    daily: game.daily,
    journey: game.journey,
    entry: game.entry === true,
    series: game.series ?? game.id,
    rematchCalled: game.rematch !== undefined,
    deckErased: game.deckErased === true,
  };
}

function aboutTheTurn(game: Game, table: Table, now: number) {
  return {
    stamp: stampOf(game, table),
    phase: table.phase,
    turn: table.turn,
    picks: pickCount(game),
    active: table.active,
    found: table.found,
    outOfReach: isOutOfReach(game, table),
    justLeft: lastLeaver(game),
    dueIn: Math.max(0, dueAt(game, table) - now),
    onTheClock: deadline(game, table) < Infinity,
    onBreak: game.breakSince !== undefined,
    timed: table.span && { from: table.span[0], until: game.breakSince },
  };
}

function facesInSight(game: Game, table: Table) {
  const showing = showingCards(game, table);
  return {
    cards: game.cards.map((_, card) => visible(game, table, card, showing.has(card))),
    open: table.open.map((card) => shown(game, card)),
    last: lastTurn(game, table),
    piles: game.seats.map((_, seat) => pileOf(game, table.played.filter((is) => is.seat === seat))),
    pile: pileOf(game, table.played),
  };
}

/** Tells whether a game is more than a board that was only looked at. */
export function isWorthResuming(seen: Sight): boolean {
  const { last, open, options, daily, round, entry, onBreak } = seen;
  if (round || entry || onBreak) return true;
  return last !== undefined || open.length > 0 || options.online || daily !== undefined;
}

/** Lists the pictures or sounds in play by name, so that their order says nothing about the deal. */
export function mediaInPlay(game: Game, kind: "picture" | "sound"): string[] {
  return [...new Set(game.pairs.flat().flatMap((face) => face[kind] ?? []))].sort();
}

function listeningIn({ pairs }: Game): string | undefined {
  const face = pairs.find((pair) => pair.some(({ heard }) => heard))?.find(({ heard }) => heard);
  return face && (face.language ?? "");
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

function lastTurn(game: Game, table: Table): TurnSight | undefined {
  const turn = table.phase === "pause"
    ? { seat: table.active, cards: table.open, matched: isMatch(game, table) }
    : table.played.at(-1);
  return turn &&
    { seat: turn.seat, matched: turn.matched, cards: turn.cards.map((card) => shown(game, card)) };
}

function pileOf(game: Game, turns: Turn[]): Face[] {
  const found = turns.filter(({ matched }) => matched);
  return found.map(({ cards }) => game.pairs[pairOf(game, cards[0])][0]);
}

function isOutOfReach({ seats, options: { turns, pairs } }: Game, table: Table): boolean {
  return seats.length === 1 && turns > 0 && turns - table.played.length < pairs - table.found;
}

function seatSights(game: Game, table: Table, viewer?: string, result?: Result): SeatSight[] {
  return game.seats.map((seat, index) => ({
    name: seat.name,
    animal: seat.animal,
    help: seat.help,
    wins: winsOf(game, index, result),
    occupant: occupantOf(game, index),
    computer: seat.computer === true,
    mine: viewer !== undefined && seat.player === viewer,
    free: table.phase === "waiting" && isFree(seat),
    kept: seat.keptFor !== undefined,
    left: table.left[index],
    away: isAway(game, table, index),
    offered: seat.offered === true && canBeOffered(game, table, index),
    managed: game.options.online && mayManage(game, table, viewer, index),
    pairs: table.claims.reduce((pairs, claim) => claim === index ? pairs + 1 : pairs, 0),
  }));
}

function roleOf(game: Game, table: Table, viewer: string | undefined): Role {
  const seated = isSeated(game, viewer);
  const playing = seated && isPlaying(game, table, viewer);
  const mover = table.phase === "pause" ? nextMover(game, table) : table.active;
  return {
    seated,
    playing,
    mayStart: table.phase === "waiting" && mayStart(game, table, viewer),
    maySit: !seated && table.phase === "waiting" && seatFor(game, viewer) >= 0,
    mayBring: seated && table.phase === "waiting" && seatFor(game, viewer) >= 0,
    picks: playing && game.seats[mover]?.player === viewer && game.breakSince === undefined,
    mayPause: playing && !isRanked(game) && table.phase !== "over" && mover >= 0,
    mayProceed: seated && mayProceed(game, table, viewer),
  };
}
