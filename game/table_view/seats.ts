import { isAway } from "@/game/absence.ts";
import type { Animal } from "@/game/animals.ts";
import { type Game, isSeated } from "@/game/game.ts";
import { mayManage } from "@/game/leaving.ts";
import type { Help } from "@/game/options.ts";
import { mayProceed } from "@/game/play.ts";
import { winsOf } from "@/game/rematch.ts";
import type { Result } from "@/game/result.ts";
import { canBeOffered, isFree, occupantOf, seatFor } from "@/game/seats.ts";
import { mayStart } from "@/game/start.ts";
import { isPlaying, nextMover, type Table } from "@/game/table.ts";

/** A seat as others see it. */
export interface SeatView {
  name: string;
  /** The animal that its player chose. */
  animal?: Animal;
  help?: Help;
  /** The games that it has won in this run of rematches. */
  wins: number;
  /** A number that changes when the seat changes hands. */
  occupant: number;
  computer: boolean;
  mine: boolean;
  free: boolean;
  /** Whether a rematch is waiting for this seat's player. */
  kept: boolean;
  left: boolean;
  /** Whether it has kept the room waiting for a minute. */
  away: boolean;
  /** Whether its player may take it again on another device. */
  offered: boolean;
  /** Whether the viewer may remove it or offer it. */
  managed: boolean;
  pairs: number;
}

/** The viewer's role in the game, and what they may do. */
export interface Role {
  /** Whether they have, or had, a seat. */
  seated: boolean;
  playing: boolean;
  mayStart: boolean;
  maySit: boolean;
  /** Whether one more person on their device can take a seat. */
  mayBring: boolean;
  /** Whether the next pick is theirs. */
  picks: boolean;
  mayProceed: boolean;
  mayPause: boolean;
}

/** Describes each seat to a viewer, without saying which player holds it. */
export function seatViews(
  game: Game,
  table: Table,
  viewer?: string,
  result?: Result,
): SeatView[] {
  return game.seats.map((seat, index) => ({
    name: seat.name,
    animal: seat.animal,
    help: seat.help,
    wins: winsOf(game, index, result),
    occupant: occupantOf(game, index),
    computer: seat.computer === true,
    mine: viewer !== undefined && seat.player === viewer,
    free: table.phase === "waiting" && isFree(seat),
    kept: seat.keptFor !== undefined,
    left: table.left[index],
    away: isAway(game, table, index),
    offered: seat.offered === true && canBeOffered(game, table, index),
    managed: game.options.online && mayManage(game, table, viewer, index),
    pairs: table.claims.reduce((pairs, claim) => claim === index ? pairs + 1 : pairs, 0),
  }));
}

/** Works out what a viewer may do now. */
export function roleOf(game: Game, table: Table, viewer: string | undefined): Role {
  const seated = isSeated(game, viewer);
  const playing = seated && isPlaying(game, table, viewer);
  const mover = table.phase === "pause" ? nextMover(game, table) : table.active;
  return {
    seated,
    playing,
    mayStart: table.phase === "waiting" && mayStart(game, table, viewer),
    maySit: !seated && table.phase === "waiting" && seatFor(game, viewer) >= 0,
    mayBring: seated && table.phase === "waiting" && seatFor(game, viewer) >= 0,
    picks: playing && game.seats[mover]?.player === viewer && game.breakSince === undefined,
    mayPause: playing && table.phase !== "over" && mover >= 0,
    mayProceed: seated && mayProceed(game, table, viewer),
  };
}
