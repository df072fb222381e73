import { type Game, hasRivals, type Seat, seatsOf } from "./game.ts";
import { chanceAfter } from "./help/even.ts";
import type { Result } from "./result.ts";
import { freeSeat, isFree } from "./seats.ts";

/**
 * Returns the seats of a rematch that `player` calls, without those who left, and the seat that
 * starts.
 */
export function rematchSeats(
  game: Game,
  result: Result,
  player: string,
): Pick<Game, "seats" | "starter"> {
  const stayed = (at: number) => !result.leavers.includes(at) && !isFree(game.seats[at]);
  const own = seatsOf(game, player);
  const returning = own.some(stayed) ? [] : own;
  const staying = [...game.seats.keys()].filter((at) => stayed(at) || returning.includes(at));
  const seats = staying.map((at): Seat => {
    const { player: preview, ...seat } = seatAfter(game, result, at);
    if (seat.computer) return seat;
    return preview === player ? { ...seat, player } : { ...seat, keptFor: preview };
  });
  // A room keeps a seat for each person who missed this game, and needs two in any case.
  const missed = game.options.players -
    game.seats.filter((seat) => !seat.computer && !isFree(seat)).length;
  const free = game.options.online ? Math.max(missed, 2 - seats.length) : 0;
  seats.push(...Array.from({ length: free }, () => freeSeat(game.options)));
  return { seats, starter: Math.max(0, staying.findIndex((at) => at > game.starter)) };
}

/** Counts a seat's wins in a run of rematches, with this game's if it has a result. */
export function winsOf(game: Game, seat: number, result?: Result): number {
  const won = hasRivals(game) && result?.ending === "won" && result.winners.includes(seat);
  return (game.seats[seat].wins ?? 0) + Number(won);
}

function seatAfter(game: Game, result: Result, at: number): Seat {
  const { offered: _, ...seat } = game.seats[at];
  const wins = winsOf(game, at, result);
  return {
    ...seat,
    ...wins > 0 && { wins },
    ...seat.help === "even" && { chance: chanceAfter(game, result, at) },
  };
}
