import type { Game } from "./game.ts";
import { hintsFor } from "./help/hints.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { type Lettering, letteringOf } from "./lettering.ts";
import { lastLeaver, pickCount } from "./log.ts";
import type { Options } from "./options.ts";
import { turnToName } from "./play.ts";
import { type Result, resultOf } from "./result.ts";
import { stampOf } from "./stamp.ts";
import { type Phase, type Table, tableAt } from "./table.ts";
import { type VisibleFaces, visibleFaces } from "./table_view/cards.ts";
import { type Role, roleOf, type SeatView, seatViews } from "./table_view/seats.ts";
import { deadline, dueAt } from "./tick.ts";

export type { ShownCard, TurnView } from "./table_view/cards.ts";

/** All that one viewer may know of a game at one moment. */
export interface TableView extends VisibleFaces {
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
  seats: SeatView[];
  lettering?: Lettering;
  /** Whether any card has a sound. */
  hasSounds: boolean;
  /** The language of the cards that are heard in place of being shown, or "" if it is unknown. */
  listening?: string;
  /** Whether a player alone has too few turns left to find every pair. */
  outOfReach: boolean;
  /** The seat that left in the latest move. */
  justLeft?: number;
  role: Role;
  /** Milliseconds until something happens by itself, or Infinity. */
  dueIn: number;
  /** Whether that something is the turn clock running out. */
  onTheClock: boolean;
  /** Whether it is paused, so that no face shows. */
  onBreak: boolean;
  /** The moment from which its time counts once a card is picked, and when a break stopped it. */
  timed?: { from: number; until?: number };
  result?: Result;
}

/**
 * Builds, field by field, what a viewer may know of the cards and the seats. Nothing else decides
 * which faces are sent to a browser.
 */
export function tableView(game: Game, viewer: string | undefined, now: number): TableView {
  const seen = uncovered(game, viewer, now);
  if (!seen.onBreak) return seen;
  const [cards, piles] = [seen.cards.map(() => undefined), seen.piles.map(() => [])];
  return { ...seen, cards, open: [], hints: [], last: undefined, piles, pile: [] };
}

function uncovered(game: Game, viewer: string | undefined, now: number): TableView {
  const table = tableAt(game, now);
  const role = roleOf(game, table, viewer);
  const result = table.phase === "over" ? resultOf(game, table, viewer) : undefined;
  return {
    ...aboutTheGame(game),
    ...aboutTheTurn(game, table, now),
    ...visibleFaces(game, table),
    role,
    result,
    pickTurn: turnToName(game, table, role.picks),
    hints: role.picks ? hintsFor(game, table) : [],
    seats: seatViews(game, table, viewer, result),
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
