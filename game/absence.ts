import { type Game, playersIn } from "./game.ts";
import { isPicking, type Table } from "./table.ts";

/** For how many ms a seat may keep a room waiting before it counts as away. */
export const AWAY_AFTER = 60_000;

/**
 * Tells whether a seat has kept the room waiting too long, in one turn or over several that timed
 * out.
 */
export function isAway(game: Game, table: Table, seat: number): boolean {
  if (!game.options.online || table.phase === "over" || table.left[seat]) return false;
  if (game.seats[seat]?.computer) return false;
  if (seat === awaitedSeat(game, table)) return awayAt(game, table) <= table.now;
  return table.waited[seat] >= AWAY_AFTER;
}

/** Returns when the seat that a room waits for will count as away, or Infinity. */
export function awayAt(game: Game, table: Table): number {
  const seat = awaitedSeat(game, table);
  if (seat < 0) return Infinity;
  return Math.max(table.changedAt - table.waited[seat], game.seatedAt ?? -Infinity) + AWAY_AFTER;
}

function awaitedSeat(game: Game, table: Table): number {
  const [{ options, seats, host }, { phase, active }] = [game, table];
  if (!options.online) return -1;
  if (phase === "waiting") {
    return playersIn(game).size > 1 ? seats.findIndex(({ player }) => player === host) : -1;
  }
  const held = phase === "pause" && options.pause === "manual";
  return (held || isPicking(table)) && !seats[active].computer ? active : -1;
}
