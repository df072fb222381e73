import { type Game, pairOf } from "./game.ts";
import { withAlikePaired } from "./identical_faces.ts";
import { MOVE, pickCount } from "./log.ts";
import { isPicking, isPlaying, logged, nextMover, type Table, tableAt } from "./table.ts";
import { deadline } from "./tick.ts";

/** The reasons for which an action changes nothing. */
export const REASONS = [
  "waiting",
  "ready",
  "preview",
  "pause",
  "over",
  "break",
  "left",
  "matched",
  "same",
  "not-your-turn",
  "stale",
  "alone",
  "not-host",
  "full",
] as const;

/** Why an action changed nothing. */
export type Reason = typeof REASONS[number];

/** The game after an action, which is the very same object if nothing changed. */
export interface Outcome {
  game: Game;
  ignored?: Reason;
}

/** A card that a player wants turned, and the turn that it is meant for. */
export interface PickRequest {
  player: string;
  card: number;
  turn?: number;
}

const DOUBLE_TAP_MS = 500;

/** Turns a card of the board, if the rules allow it now. */
export function pick(game: Game, request: PickRequest, now: number): Outcome {
  if (game.breakSince !== undefined) return { game, ignored: "break" };
  const table = tableAt(game, now);
  if (table.phase !== "pause" && deadline(game, table) <= now) {
    return { game: logged(game, MOVE.timeout, now), ignored: "stale" };
  }
  const ignored = request.card === table.open.at(-1)
    ? sameObjection(game, table, request)
    : phaseObjection(game, table) ?? pickObjection(game, table, request);
  if (!ignored) return { game: logged(asMeant(game, table, request.card), request.card, now) };
  return goesOn(game, table, request)
    ? { game: logged(game, MOVE.proceed, now) }
    : { game, ignored };
}

/** Returns the `turn` that this viewer's board sends with a pick, or nothing if it sends none. */
export function turnToName(game: Game, table: Table, picks: boolean): number | undefined {
  const { quick } = game.options;
  const open = isPicking(table) || (table.phase === "pause" && quick);
  // Turns count from 1, so a pick with turn 0 is always ignored, however late it arrives.
  if (!picks || !open) return 0;
  // In quick play a fast player's picks can be several turns ahead of the board, so they name no
  // turn.
  return quick ? undefined : table.turn;
}

/** Starts the preview of a board that is ready. */
export function startPreview(game: Game, now: number): Outcome {
  return { game: tableAt(game, now).phase === "ready" ? logged(game, MOVE.start, now) : game };
}

/**
 * Ends the preview or the pause at once, if this player may, and if `since` shows that it is the
 * one that they saw.
 */
export function proceed(game: Game, player: string, now: number, since?: number): Outcome {
  const seen = since === undefined || since === pickCount(game);
  const may = seen && mayProceed(game, tableAt(game, now), player);
  return { game: may ? logged(game, MOVE.proceed, now) : game };
}

/** Tells whether a seated player may cut the preview or the pause short. */
export function mayProceed(game: Game, table: Table, player: string): boolean {
  const { options, seats } = game;
  if (!isPlaying(game, table, player) || game.breakSince !== undefined) return false;
  if (table.phase === "preview") return options.preview === "manual" || player === game.host;
  if (table.phase !== "pause") return false;
  const picker = seats[table.active];
  const held = options.pause === "manual" || options.relaxed;
  if (held && (picker.computer || picker.player === player)) return true;
  return options.quick && seats[nextMover(game, table)]?.player === player;
}

// The second half of a double tap must not turn a card back before it has been seen.
function goesOn(game: Game, table: Table, { player, card }: PickRequest): boolean {
  const { relaxed, faces } = game.options;
  const doubled = card === table.open.at(-1) && table.now - table.since < DOUBLE_TAP_MS;
  if (!relaxed || table.phase !== "pause" || (doubled && faces === "down")) return false;
  return mayProceed(game, table, player);
}

function asMeant(game: Game, { phase, open }: Table, card: number): Game {
  return phase === "second" ? withAlikePaired(game, open[0], card) : game;
}

function sameObjection({ seats }: Game, { active, phase }: Table, { player }: PickRequest): Reason {
  return seats[active].player === player ? "same" : phase === "pause" ? "pause" : "not-your-turn";
}

function phaseObjection(game: Game, table: Table): Reason | undefined {
  const { phase } = table;
  if (phase === "first" || phase === "second") return;
  if (phase === "pause" && game.options.quick && nextMover(game, table) >= 0) return;
  return phase;
}

function pickObjection(game: Game, table: Table, request: PickRequest): Reason | undefined {
  const early = table.phase === "pause";
  const mover = early ? nextMover(game, table) : table.active;
  if (game.seats[mover].player !== request.player) return early ? "pause" : "not-your-turn";
  const pair = pairOf(game, request.card);
  const justFound = early && table.open.every((card) => pairOf(game, card) === pair);
  if (table.claims[pair] >= 0 || justFound) return "matched";
  if (request.turn !== undefined && request.turn !== table.turn + (early ? 1 : 0)) return "stale";
}
