import { isAway } from "./absence.ts";
import { type Game, isSeated, type Seat, seatsOf } from "./game.ts";
import { leaving, MOVE } from "./log.ts";
import type { Outcome } from "./play.ts";
import { freeSeat, isFree, reseated, withoutFreeSeats } from "./seats.ts";
import { isDecided, isPlaying, logged, type Table, tableAt } from "./table.ts";

/** Takes all of a player's seats out of a room, or gives the game up if no other person plays on. */
export function resign(game: Game, player: string, now: number): Outcome {
  if (isDecided(game)) return { game, ignored: "over" };
  const table = tableAt(game, now);
  if (!isPlaying(game, table, player)) return { game, ignored: "left" };
  const othersPlay = game.seats.some((seat, at) => {
    return seat.player && seat.player !== player && !table.left[at];
  });
  if (!othersPlay) return { game: givenUp(game, now) };
  return { game: seatsOf(game, player).reduce((so, seat) => removeSeat(so, seat, now).game, game) };
}

/**
 * Tells whether a player may remove or offer a seat. The host may for any seat, and others for one
 * that is away or one of several of their own.
 */
export function mayManage(
  game: Game,
  table: Table,
  player: string | undefined,
  seat: number,
): boolean {
  const own = seatsOf(game, player).filter((at) => !table.left[at]);
  const shares = own.length > 1 && own.includes(seat);
  return own.length > 0 && (player === game.host || shares || isAway(game, table, seat));
}

/** Tells whether a player may offer a seat or take the offer back: their own, or one they manage. */
export function mayOffer(game: Game, table: Table, player: string, seat: number): boolean {
  return game.seats[seat].player === player || mayManage(game, table, player, seat);
}

/** Makes a seat leave, or frees it in a lobby; the host's role passes on if it must. */
export function removeSeat(game: Game, seat: number, now: number): Outcome {
  const { phase, left } = tableAt(game, now);
  if (isGone(game, seat, now)) return { game };
  const staying = game.seats.flatMap(({ player }, at) =>
    at === seat || left[at] ? [] : player ?? []
  );
  if (staying.length === 0) return { game: givenUp(game, now) };
  const handedOn = { ...game, host: staying.includes(game.host) ? game.host : staying[0] };
  if (phase !== "waiting") return { game: logged(handedOn, leaving(seat), now) };
  const seats = game.seats.with(seat, freeSeat(game.options));
  return { game: { ...reseated(handedOn, seats), seatedAt: now } };
}

/** Tells whether there is nothing to remove: the seat is empty, or the game decided. */
export function isGone(game: Game, seat: number, now: number): boolean {
  const empty = isFree(game.seats[seat]) && !game.seats[seat].keptFor;
  return empty || isDecided(game) || tableAt(game, now).left[seat];
}

/** Removes every trace of a player from a game that others share. */
export function forgotten(game: Game, player: string, now: number): Game {
  const after = isSeated(game, player) ? resign(game, player, now).game : game;
  const isTheirs = (seat: Seat) => seat.player === player || seat.keptFor === player;
  const seats = after.seats.map((seat) => isTheirs(seat) ? { name: "" } : seat);
  return reseated({ ...after, host: after.host === player ? "" : after.host }, seats);
}

/** Ends a game at once, with no winner. */
export function givenUp(game: Game, now: number): Game {
  return logged(withoutFreeSeats(game), MOVE.resign, now);
}
