import type { Beaten, Game, Overruled, Round } from "./game.ts";
import { hintsFor } from "./help/hints.ts";
import { starsOf } from "./journey/stars.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { type Lettering, letteringOf } from "./lettering.ts";
import { lastLeaver, pickCount } from "./log.ts";
import type { Options } from "./options.ts";
import { turnToName } from "./play.ts";
import { type Result, resultOf } from "./result.ts";
import { type FacesInSight, facesInSight } from "./sight/cards.ts";
import { type Role, roleOf, type SeatSight, seatSights } from "./sight/seats.ts";
import { stampOf } from "./stamp.ts";
import { type Phase, type Table, tableAt } from "./table.ts";
import { deadline, dueAt } from "./tick.ts";

export type { ShownCard, TurnSight } from "./sight/cards.ts";

/** All that one viewer may know of a game at one moment. */
export interface Sight extends FacesInSight {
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
  /** The cards that help points to, for the device whose turn it is. */
  hints: number[];
  seats: SeatSight[];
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

function isOutOfReach({ seats, options: { turns, pairs } }: Game, table: Table): boolean {
  return seats.length === 1 && turns > 0 && turns - table.played.length < pairs - table.found;
}
