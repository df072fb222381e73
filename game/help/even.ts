import { type Game, hasRivals, type Seat, seatsOf } from "@/game/game.ts";
import type { Level } from "@/game/options.ts";
import type { Result } from "@/game/result.ts";
import type { Table } from "@/game/table.ts";

/** The chance of a hint, in per cent, for each name that has played on a device; the latest last. */
export type Chances = [name: string, chance: number][];

// The steps are smaller near 100%, where each withheld hint costs most against a perfect opponent.
const CHANCES = [0, 10, 25, 45, 65, 80, 90, 96, 98, 99, 100];

// The starting chance for a new name, by the level of the computer that it plays.
const FIRST_CHANCES: Record<Level, number> = { easy: 10, medium: 25, hard: 65, perfect: 100 };
const FIRST_AMONG_PEOPLE = 65;
const MAX_NAMES = 40;

/** Tells whether the seat in turn, which has `even` help, gets its hints in this turn. */
export function isHelpedTurn(game: Game, { active, turn }: Table): boolean {
  // A hash rather than a fresh draw, so that reloading the page neither brings nor loses a hint.
  let hash = turn;
  for (const sign of game.id) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ sign.charCodeAt(0), 0x9e3779b1);
  }
  return (hash >>> 0) / 2 ** 32 * 100 < chanceOf(game, active);
}

/** Returns a seat's chance for its next game: higher after a loss, and lower after a win. */
export function chanceAfter(game: Game, result: Result, seat: number): number {
  const chance = chanceOf(game, seat);
  const couldBeLost = hasRivals(game) || game.options.turns > 0;
  if (!couldBeLost || result.resigned || result.leavers.includes(seat)) return chance;
  if (!result.winners.includes(seat)) return CHANCES.find((next) => next > chance) ?? chance;
  return result.ending === "tie" ? chance : CHANCES.findLast((next) => next < chance) ?? chance;
}

/** Gives each of a player's seats with `even` help the chance that is kept for its name. */
export function withChances(game: Game, player: string, chances: Chances = []): Game {
  const [kept, own] = [new Map(chances), evenSeats(game, player)];
  if (own.length === 0) return game;
  const seats = game.seats.map((seat, at) => {
    return own.includes(at) ? { ...seat, chance: kept.get(nameOf(seat, at)) } : seat;
  });
  return { ...game, seats };
}

/** Returns the chances that a player's device keeps after a game, if it keeps any. */
export function chancesAfter(
  game: Game,
  result: Result,
  player: string,
  before?: Chances,
): Chances | undefined {
  const latest = new Map(
    evenSeats(game, player).map((
      at,
    ) => [nameOf(game.seats[at], at), chanceAfter(game, result, at)]),
  );
  if (latest.size === 0) return before;
  return [...(before ?? []).filter(([name]) => !latest.has(name)), ...latest].slice(-MAX_NAMES);
}

function chanceOf({ seats, options: { computers, level } }: Game, seat: number): number {
  return seats[seat].chance ?? (computers > 0 ? FIRST_CHANCES[level] : FIRST_AMONG_PEOPLE);
}

function evenSeats(game: Game, player: string): number[] {
  return seatsOf(game, player).filter((seat) => game.seats[seat].help === "even");
}

function nameOf({ name, animal }: Seat, seat: number): string {
  return name.toLowerCase() || animal || `seat ${seat + 1}`;
}
