import type { Game } from "./game.ts";
import { movedAt } from "./log.ts";
import { endOfWait, tableAt } from "./table.ts";

// The clocks of two instances may differ by this many ms without either having been set back.
const SKEW = 250;

/**
 * If the server's clock has stepped back, shifts the game's times back with it and ends any current
 * wait.
 */
export function withClockCorrected(game: Game, now: number): Game {
  const dated = withMovesDatedBack(game, now);
  return (game.seatedAt ?? now) > now + SKEW ? { ...dated, seatedAt: now } : dated;
}

function withMovesDatedBack(game: Game, now: number): Game {
  const moved = movedAt(game);
  if (moved <= now + SKEW) return game;
  const waitEnds = endOfWait(game, tableAt(game, moved));
  const ahead = (waitEnds < Infinity ? waitEnds : moved) - now;
  return { ...game, setBack: (game.setBack ?? 0) + ahead };
}
