import type { Animal } from "./animals.ts";
import { type Game, type Seat, seatOf } from "./game.ts";
import { logged, MOVE } from "./log.ts";
import type { Options } from "./options.ts";
import type { Outcome } from "./play.ts";
import { finalTable, isDecided, type Table, tableAt } from "./table.ts";

/** Returns a new game's seats: all the people's are the host's, or in a room only the first. */
export function firstSeats(
  options: Options,
  host: string,
  names: string[],
  animals: Animal[] = [],
): Seat[] {
  const people = Array.from({ length: options.players }, (_, seat): Seat => {
    if (options.online && seat > 0) return { name: "" };
    return { name: names[seat] ?? "", animal: animals[seat], player: host };
  });
  const computer: Seat = { name: "", computer: true };
  return [...people, ...Array.from({ length: options.computers }, () => computer)];
}

/** Returns the seat that a newcomer to a waiting room would get, or -1. */
export function seatFor({ seats }: Game, player: string | undefined): number {
  const kept = seats.findIndex((seat) => player !== undefined && seat.keptFor === player);
  return kept >= 0 ? kept : seats.findIndex((seat) => isFree(seat) && !seat.keptFor);
}

/** Someone who wants to sit, and the seat on offer that they say is theirs. */
export interface Guest {
  player: string;
  name: string;
  animal?: Animal;
  seat?: number;
}

/** Seats a guest in a waiting room or in a seat on offer, or renames one who sits in the lobby. */
export function sit(game: Game, guest: Guest, now: number): Outcome {
  const { player, name } = guest;
  const table = tableAt(game, now);
  const own = seatOf(game, player);
  if (table.phase !== "waiting") return own >= 0 ? { game } : takeOver(game, table, guest);
  if (own >= 0 && !name && !guest.animal) return { game };
  const seat = own >= 0 ? own : seatFor(game, player);
  if (seat < 0) return { game, ignored: "full" };
  const seats = game.seats.with(seat, {
    name: name || game.seats[seat].name,
    animal: guest.animal ?? game.seats[seat].animal,
    player,
  });
  // A guest's new name is no sign of the host, for whom the lobby waits.
  const seatedAt = own >= 0 && player !== game.host ? game.seatedAt : now;
  return { game: openedIfFull({ ...reseated(game, seats), seatedAt }, now) };
}

/** Offers a player's seat in a room to whoever next asks for it, or takes the offer back. */
export function offer(game: Game, seat: number, open: boolean, now: number): Outcome {
  const { offered = false, ...taken } = game.seats[seat];
  if (offered === open || !canBeOffered(game, tableAt(game, now), seat)) return { game };
  return {
    game: reseated(game, game.seats.with(seat, open ? { ...taken, offered: true } : taken)),
  };
}

/** Tells whether a seat is a person's who still plays in a room that has begun. */
export function canBeOffered(
  { options, seats }: Game,
  { phase, left }: Table,
  seat: number,
): boolean {
  const begun = options.online && phase !== "waiting" && phase !== "over";
  return begun && seats[seat].player !== undefined && !left[seat];
}

// The seat must be named, or a late Sit down or Join the rematch would take somebody else's.
function takeOver(game: Game, table: Table, { player, seat = -1 }: Guest): Outcome {
  const open = game.seats[seat]?.offered && canBeOffered(game, table, seat) && !isDecided(game);
  if (!open) return { game, ignored: "full" };
  const { name, animal, player: before } = game.seats[seat];
  const host = before === game.host ? player : game.host;
  const seats = game.seats.with(seat, { name, animal, player });
  return { game: reseated({ ...game, host, seatedAt: table.now }, seats) };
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
    const { offered: _, ...seat } = game.seats[at];
    return seat.computer || seat.player === player
      ? seat
      : { name: seat.name, animal: seat.animal, keptFor: seat.player };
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
  const handovers = game.seats.map((before, at) => {
    return occupantOf(game, at) + (holderOf(before) === holderOf(seats[at]) ? 0 : 1);
  });
  return { ...game, seats, handovers, edits: game.edits + 1 };
}

/** Returns a number for whoever has a seat now, which tells them from those before and after. */
export function occupantOf({ handovers }: Game, seat: number): number {
  return handovers?.[seat] ?? 0;
}

function holderOf(seat: Seat | undefined): string | true | undefined {
  return seat?.player ?? seat?.keptFor ?? seat?.computer;
}

/** Drops the free seats; logged moves name seats by number, so only while the log is empty. */
export function withoutFreeSeats(game: Game): Game {
  if (game.log.length > 0) return game;
  const seats = game.seats.filter((seat) => !isFree(seat));
  const before = game.seats.slice(0, game.starter).filter((seat) => !isFree(seat));
  return { ...reseated(game, seats), starter: before.length % seats.length };
}
