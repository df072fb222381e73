import { isAway } from "./absence.ts";
import { type Game, seatOf } from "./game.ts";
import { MOVE } from "./log.ts";
import { type Outcome, startPreview } from "./play.ts";
import { withoutFreeSeats } from "./seats.ts";
import { isPlaying, logged, type Table, tableAt } from "./table.ts";

/** Starts a waiting room with those who have come, or the preview of a board that is ready. */
export function start(game: Game, player: string, now: number): Outcome {
  const table = tableAt(game, now);
  if (!isPlaying(game, table, player)) return { game, ignored: "left" };
  if (game.breakSince !== undefined) return { game, ignored: "break" };
  if (table.phase !== "waiting") return startPreview(game, now);
  if (!mayStart(game, table, player)) return { game, ignored: "not-host" };
  const present = withoutFreeSeats(game);
  if (present.seats.length < 2) return { game, ignored: "alone" };
  return startPreview(logged(present, MOVE.open, now), now);
}

/** Tells whether a player may start a waiting room: its host, or anyone while the host is away. */
export function mayStart(game: Game, table: Table, player: string | undefined): boolean {
  if (!isPlaying(game, table, player)) return false;
  return player === game.host || isAway(game, table, seatOf(game, game.host));
}
