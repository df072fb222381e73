import { type Game, isSeated, type Seat } from "./game.ts";
import { leaving, logged, MOVE } from "./log.ts";
import { type Outcome, startPreview } from "./play.ts";
import { isFree, reseated } from "./seats.ts";
import { isDecided, isPlaying, tableAt } from "./table.ts";

/** Starts a waiting room with those who have come, or the preview of a board that is ready. */
export function start(game: Game, player: string, now: number): Outcome {
  const table = tableAt(game, now);
  if (!isPlaying(game, table, player)) return { game, ignored: "left" };
  if (table.phase !== "waiting") return startPreview(game, now);
  if (player !== game.host) return { game, ignored: "not-host" };
  const present = withoutFreeSeats(game);
  if (present.seats.length < 2) return { game, ignored: "alone" };
  return startPreview(logged(present, MOVE.open, now), now);
}

/** Takes a seated player out of a room, or gives the game up if no other person plays on. */
export function resign(game: Game, player: string, now: number): Outcome {
  const { phase, left } = tableAt(game, now);
  const own = game.seats.findIndex((seat) => seat.player === player);
  if (isDecided(game)) return { game, ignored: "over" };
  if (left[own]) return { game, ignored: "left" };
  const other = game.seats.find((seat, at) => seat.player && seat.player !== player && !left[at]);
  if (!other) return { game: logged(withoutFreeSeats(game), MOVE.resign, now) };
  const handedOn = { ...game, host: game.host === player ? other.player! : game.host };
  if (phase !== "waiting") return { game: logged(handedOn, leaving(own), now) };
  return { game: reseated(handedOn, game.seats.with(own, { name: "" })) };
}

/** Removes every trace of a player from a game that others share. */
export function forgotten(game: Game, player: string, now: number): Game {
  const after = isSeated(game, player) ? resign(game, player, now).game : game;
  const isTheirs = (seat: Seat) => seat.player === player || seat.keptFor === player;
  const seats = after.seats.map((seat) => isTheirs(seat) ? { name: "" } : seat);
  return reseated({ ...after, host: after.host === player ? "" : after.host }, seats);
}

// Logged moves name seats by number, so seats can go only while the log is empty.
function withoutFreeSeats(game: Game): Game {
  if (game.log.length > 0) return game;
  const seats = game.seats.filter((seat) => !isFree(seat));
  const before = game.seats.slice(0, game.starter).filter((seat) => !isFree(seat));
  return { ...reseated(game, seats), starter: before.length % seats.length };
}
