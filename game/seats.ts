import type { Animal } from "./animals.ts";
import { type Game, type Seat, seatOf } from "./game.ts";
import { MOVE } from "./log.ts";
import { helpIn } from "./modes.ts";
import type { Help, Options } from "./options.ts";
import type { Outcome } from "./play.ts";
import type { Choices } from "./setup.ts";
import { isDecided, isPlaying, logged, type Table, tableAt } from "./table.ts";

/**
 * Returns a new game's seats. All human seats belong to the host, except in a room, where only the
 * first `here` do.
 */
export function firstSeats(
  options: Options,
  host: string,
  { names = [], animals = [], help = [], here = 1 }: Partial<Choices>,
): Seat[] {
  const people = Array.from({ length: options.players }, (_, seat): Seat => {
    const free = freeSeat(options, help[seat]);
    if (options.online && seat >= here) return free;
    return { ...free, name: names[seat] ?? "", animal: animals[seat], player: host };
  });
  const computer: Seat = { name: "", computer: true };
  return [...people, ...Array.from({ length: options.computers }, () => computer)];
}

/** Returns a seat that nobody has taken, with the help chosen for it or else its mode's. */
export function freeSeat({ mode }: Options, help?: Help): Seat {
  return { name: "", ...helped(helpIn(mode, help)) };
}

/** Returns the seat that a newcomer to a waiting room would get, or -1. */
export function seatFor({ seats }: Game, player: string | undefined): number {
  const kept = seats.findIndex((seat) => player !== undefined && seat.keptFor === player);
  return kept >= 0 ? kept : seats.findIndex((seat) => isFree(seat) && !seat.keptFor);
}

/** A player who asks for a seat, and the offered seat that they claim, if any. */
export interface Guest {
  player: string;
  /** Absent if the form has no such field. */
  name?: string;
  animal?: Animal;
  help?: Help;
  seat?: number;
  /** Set if they share a device with someone who sits already. */
  another?: boolean;
}

/** Seats a guest in a waiting room or in a seat on offer, or renames one who sits in the lobby. */
export function sit(game: Game, guest: Guest, now: number): Outcome {
  const { player, name, animal, help, another } = guest;
  const table = tableAt(game, now);
  const own = seatOf(game, player);
  // A game that waits to be started, and is no room, has no seats to take or rename.
  const isLobby = table.phase === "waiting" && game.options.online;
  if (!isLobby) return own >= 0 ? { game } : takeOver(game, table, guest);
  const renames = own >= 0 && !another;
  const isBlank = !name && !animal && !help;
  if (renames && isBlank) return { game: name === "" ? withoutName(game, own) : game };
  if (!renames && sitsAlready(game, guest)) return { game };
  const seat = renames ? own : seatFor(game, player);
  if (seat < 0) return { game, ignored: "full" };
  const seats = game.seats.with(seat, takenBy(game.seats[seat], guest))
    .map((each) => each.keptFor === player ? takenBy(each, { player }) : each);
  // A guest's renaming does not reset the time for which the lobby has waited for the host.
  const seatedAt = renames && player !== game.host ? game.seatedAt : now;
  return { game: openedIfFull({ ...reseated(game, seats), seatedAt }, now) };
}

function withoutName(game: Game, at: number): Game {
  const seat = game.seats[at];
  return seat.name ? reseated(game, game.seats.with(at, { ...seat, name: "" })) : game;
}

// A form that is sent twice must not seat the same person twice.
function sitsAlready({ seats }: Game, { player, name = "", animal }: Guest): boolean {
  const isSame = (seat: Seat) => seat.name === name && seat.animal === animal;
  return Boolean(name || animal) && seats.some((seat) => seat.player === player && isSame(seat));
}

function takenBy({ keptFor: _, help, ...seat }: Seat, guest: Guest): Seat {
  const [name, animal] = [guest.name || seat.name, guest.animal ?? seat.animal];
  return { ...seat, name, animal, ...helped(guest.help ?? help), player: guest.player };
}

function helped(help: Help = "none"): Pick<Seat, "help"> {
  return help === "none" ? {} : { help };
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

// The seat must be named, or a late request to join could take over someone else's offered seat.
function takeOver(game: Game, table: Table, { player, seat = -1 }: Guest): Outcome {
  const open = game.seats[seat]?.offered && canBeOffered(game, table, seat) && !isDecided(game);
  if (!open) return { game, ignored: "full" };
  const { offered: _, ...taken } = game.seats[seat];
  const seats = game.seats.with(seat, { ...taken, player });
  const host = isPlaying({ ...game, seats }, table, game.host) ? game.host : player;
  return { game: reseated({ ...game, host, seatedAt: table.now }, seats) };
}

/** Opens play in a room that has just lost its last free seat. */
export function openedIfFull(game: Game, now: number): Game {
  return game.options.online && !game.seats.some(isFree) ? logged(game, MOVE.open, now) : game;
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

/** Returns a number that changes whenever a seat changes hands. */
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
