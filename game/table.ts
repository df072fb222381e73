import { type Game, pairOf } from "./game.ts";
import { afterBreak, dealtAt, leaver, MOVE, movedAt } from "./log.ts";
import { GAME_LIMITS } from "./options.ts";

/** What the game is waiting for. */
export type Phase = "waiting" | "ready" | "preview" | "first" | "second" | "pause" | "over";

/** One seat's turn, with fewer than two cards if it was cut short. */
export interface Turn {
  seat: number;
  cards: number[];
  matched: boolean;
  /** Set if its player left in the middle of it, so that it counts against nobody. */
  abandoned?: boolean;
}

/** How a game stands at one moment. */
export interface Table {
  now: number;
  phase: Phase;
  /** When the current preview, pause or turn began. */
  since: number;
  /** When anything last happened. */
  changedAt: number;
  turn: number;
  active: number;
  open: number[];
  /** For each pair, the seat that found it, or -1. */
  claims: number[];
  found: number;
  left: boolean[];
  /** For each seat, the total ms of the turns that have timed out since it last picked. */
  waited: number[];
  played: Turn[];
  /** The times of the first and the last pick. */
  span?: [number, number];
  resigned: boolean;
}

/** The least time that a computer leaves between picks, and shows its two cards, in ms. */
export const COMPUTER_PACE = 1000;

// A game is never changed in place, so its log is replayed once, however often it is asked about.
const replayed = new WeakMap<Game, Table>();

/** Works out how a game stands at a moment, from its log and the clock, which a break stops. */
export function tableAt(game: Game, moment: number): Table {
  const now = Math.min(moment, game.breakSince ?? Infinity);
  const moved = afterLastMove(game);
  if (endOfWait(game, moved) > now) return { ...moved, now };
  const table = { ...copyOf(moved), now };
  settle(game, table, now);
  return table;
}

/**
 * Returns the game with one more move, never dated before the last, as clocks can disagree. Its
 * table follows from the table before the move, so the log is not replayed again.
 */
export function logged(before: Game, move: number, now: number): Game {
  const game = afterBreak(before, now);
  const last = movedAt(game);
  const time = Math.max(now, last);
  const after = { ...game, log: game.log.concat(move, time - last) };
  const table = copyOf(afterLastMove(game));
  settle(after, table, time);
  apply(after, table, move, time);
  replayed.set(after, table);
  return after;
}

/** Works out how a game will stand if nobody moves again. */
export function finalTable(game: Game): Table {
  return tableAt(game, Number.MAX_SAFE_INTEGER);
}

/** Tells whether the game is over or will be, with no further move. */
export function isDecided(game: Game): boolean {
  return finalTable(game).phase === "over";
}

/** Tells whether a game has begun and is not yet decided. */
export function isInPlay(game: Game): boolean {
  return !["waiting", "over"].includes(finalTable(game).phase);
}

/** Tells whether a player has a seat that they have not left. */
export function isPlaying(game: Game, { left }: Table, player: string | undefined): boolean {
  return player !== undefined && game.seats.some((seat, at) => seat.player === player && !left[at]);
}

/** Tells whether the game waits for a turn's first or second card. */
export function isPicking({ phase }: Table): boolean {
  return phase === "first" || phase === "second";
}

/** Returns the ms from the first pick to the last. */
export function timeTaken({ span }: Table): number {
  return span ? span[1] - span[0] : 0;
}

/** Returns when a timed preview or pause ends by itself, or Infinity. */
export function endOfWait(game: Game, table: Table): number {
  const { options, seats } = game;
  const { phase, since, active } = table;
  if (phase !== "pause" && phase !== "preview") return Infinity;
  const pause = options.relaxed && isMatch(game, table) ? 0 : options.pause;
  const wait = phase === "pause" ? pause : options.preview;
  if (wait === "manual") return Infinity;
  const least = phase === "pause" && seats[active].computer ? COMPUTER_PACE : 0;
  return since + Math.max(least, Math.round(wait * 1000));
}

/** Tells whether the two open cards are a pair. */
export function isMatch(game: Game, { open }: Table): boolean {
  return open.length === 2 && pairOf(game, open[0]) === pairOf(game, open[1]);
}

/** Returns the seat that moves after the turn in hand, or -1 if that turn is the last. */
export function nextMover(game: Game, table: Table): number {
  const matched = isMatch(game, table);
  const allFound = table.found + (matched ? 1 : 0) === game.options.pairs;
  if (allFound || table.turn === (game.options.turns || GAME_LIMITS.picks / 2)) return -1;
  const again = matched && game.options.again && !table.left[table.active];
  return again ? table.active : seatAfter(table);
}

function afterLastMove(game: Game): Table {
  const known = replayed.get(game);
  if (known) return known;
  const table = newTable(game);
  let time = dealtAt(game);
  for (let index = 0; index < game.log.length; index += 2) {
    time += game.log[index + 1];
    settle(game, table, time);
    apply(game, table, game.log[index], time);
  }
  replayed.set(game, table);
  return table;
}

function copyOf(table: Table): Table {
  const { open, claims, left, waited, played } = table;
  return {
    ...table,
    open: [...open],
    claims: [...claims],
    left: [...left],
    waited: [...waited],
    played: [...played],
  };
}

function newTable(game: Game): Table {
  return {
    now: dealtAt(game),
    phase: game.options.online || game.waitsForStart ? "waiting" : openingPhase(game),
    since: dealtAt(game),
    changedAt: dealtAt(game),
    turn: 1,
    active: game.starter,
    open: [],
    claims: game.pairs.map(() => -1),
    found: 0,
    left: game.seats.map(() => false),
    waited: game.seats.map(() => 0),
    played: [],
    span: undefined,
    resigned: false,
  };
}

function openingPhase(game: Game): Phase {
  return game.options.preview === 0 ? "first" : "ready";
}

function enter(table: Table, phase: Phase, time: number): void {
  table.phase = phase;
  table.since = table.changedAt = time;
}

function settle(game: Game, table: Table, time: number): void {
  const end = endOfWait(game, table);
  if (end <= time) endWait(game, table, end);
}

function apply(game: Game, table: Table, move: number, time: number): void {
  if (move >= 0) turnUp(game, table, move, time);
  else if (move === MOVE.open) enter(table, openingPhase(game), time);
  else if (move === MOVE.start) enter(table, "preview", time);
  else if (move === MOVE.proceed) endWait(game, table, time);
  else if (move === MOVE.timeout) pass(game, table, time);
  else if (move === MOVE.resign) giveUp(game, table, time);
  else leave(game, table, leaver(move), time);
}

function turnUp(game: Game, table: Table, card: number, time: number): void {
  if (table.phase === "pause") endTurn(game, table, time);
  table.span = [table.span?.[0] ?? time, time];
  table.changedAt = time;
  table.waited[table.active] = 0;
  table.open.push(card);
  if (table.open.length === 2) enter(table, "pause", time);
  else table.phase = "second";
}

function endWait(game: Game, table: Table, time: number): void {
  if (table.phase === "preview") enter(table, "first", time);
  else endTurn(game, table, time);
}

function endTurn(game: Game, table: Table, time: number): void {
  const next = nextMover(game, table);
  const matched = isMatch(game, table);
  table.played.push({ seat: table.active, cards: table.open, matched });
  if (matched) {
    table.claims[pairOf(game, table.open[0])] = table.active;
    table.found++;
  }
  table.open = [];
  if (next < 0) return enter(table, "over", time);
  table.active = next;
  table.turn++;
  enter(table, "first", time);
}

function pass(game: Game, table: Table, time: number): void {
  table.waited[table.active] += time - table.changedAt;
  endTurn(game, table, time);
}

function giveUp(game: Game, table: Table, time: number): void {
  if (table.phase === "pause") endTurn(game, table, time);
  if (table.phase === "over") return;
  table.open = [];
  table.turn = Math.max(1, table.played.length);
  table.resigned = true;
  enter(table, "over", time);
}

function leave(game: Game, table: Table, seat: number, time: number): void {
  table.left[seat] = true;
  if (seat !== table.active) return;
  if (table.open.length === 0) {
    table.active = seatAfter(table);
    if (table.phase === "first") enter(table, "first", time);
  } else if (endOfWait(game, table) === Infinity) {
    const abandoned = table.open.length === 1;
    endTurn(game, table, time);
    table.played.at(-1)!.abandoned = abandoned;
  }
}

function seatAfter({ active, left }: Table): number {
  let seat = active;
  do seat = (seat + 1) % left.length; while (left[seat] && seat !== active);
  return seat;
}
