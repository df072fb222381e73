import type { Game, Seat } from "./game.ts";
import { logged, MOVE } from "./log.ts";
import type { Options } from "./options.ts";
import type { Outcome } from "./play.ts";
import { finalTable, tableAt } from "./table.ts";

/** Returns a new game's seats: all the people's are the host's, or in a room only the first. */
export function firstSeats(options: Options, host: string, names: string[]): Seat[] {
  const people = Array.from({ length: options.players }, (_, seat): Seat => {
    return options.online && seat > 0 ? { name: "" } : { name: names[seat] ?? "", player: host };
  });
  const computer: Seat = { name: "", computer: true };
  return [...people, ...Array.from({ length: options.computers }, () => computer)];
}

/** Returns the seat that a newcomer to a waiting room would get, or -1. */
export function seatFor({ seats }: Game, player: string | undefined): number {
  const kept = seats.findIndex((seat) => player !== undefined && seat.keptFor === player);
  return kept >= 0 ? kept : seats.findIndex((seat) => isFree(seat) && !seat.keptFor);
}

/** Seats a guest in a waiting room, or renames one who already sits there. */
export function sit(game: Game, player: string, name: string, now: number): Outcome {
  const waiting = tableAt(game, now).phase === "waiting";
  const own = game.seats.findIndex((seat) => seat.player === player);
  if (own >= 0 && !(waiting && name)) return { game };
  const seat = own >= 0 ? own : seatFor(game, player);
  if (!waiting || seat < 0) return { game, ignored: "full" };
  const taken = { name: name || game.seats[seat].name, player };
  return { game: openedIfFull(reseated(game, game.seats.with(seat, taken)), now) };
}

/** Opens play in a room that has just lost its last free seat. */
export function openedIfFull(game: Game, now: number): Game {
  return game.options.online && !game.seats.some(isFree) ? logged(game, MOVE.open, now) : game;
}

/** Returns the seats of a rematch that `player` calls, less those who left, and who starts. */
export function rematchSeats(game: Game, player: string): Pick<Game, "seats" | "starter"> {
  const { left } = finalTable(game);
  const staying = [...game.seats.keys()].filter((at) => {
    return game.seats[at].player === player || !(left[at] || isFree(game.seats[at]));
  });
  const seats = staying.map((at): Seat => {
    const seat = game.seats[at];
    return seat.computer || seat.player === player
      ? seat
      : { name: seat.name, keptFor: seat.player };
  });
  if (game.options.online && seats.length === 1) seats.push({ name: "" });
  return { seats, starter: Math.max(0, staying.findIndex((at) => at > game.starter)) };
}

/** Returns a finished game that leads on to its rematch. */
export function withRematch(game: Game, rematch: string): Game {
  return { ...game, rematch, edits: game.edits + 1 };
}

/** Tells whether nobody sits in a seat. */
export function isFree(seat: Seat): boolean {
  return !seat.player && !seat.computer;
}

/** Returns the game with other seats. */
export function reseated(game: Game, seats: Seat[]): Game {
  return { ...game, seats, edits: game.edits + 1 };
}
