import { dayOf } from "../../game/days.ts";
import { type Game, isSeated } from "../../game/game.ts";
import { isDecided } from "../../game/table.ts";
import { dailyGame } from "../../store/records/daily_games.ts";
import { readGame } from "../../store/records/games.ts";
import type { Ctx } from "../env.ts";
import { idIn } from "../fields.ts";
import { found, Refusal } from "../refusal.ts";

/** Loads the game in the path, which anyone may see unless it is a pupil's, or they can still play its daily deal. */
export async function visibleGame(c: Ctx): Promise<Game> {
  const { world: { store, clock }, player } = c.var;
  const game = found(await readGame(store, idIn(c)));
  if (isSeated(game, player) || (!game.daily && !game.round)) return game;
  if (!game.daily) throw new Refusal(403, "problems.roundHidden");
  const own = await dailyGame(store, game.daily, player);
  if (own ? isDecided(own) : game.daily < dayOf(clock.now())) return game;
  throw new Refusal(403, "problems.dailyHidden");
}

/** Returns the request's player, and refuses with 403 one who has no seat in the game. */
export function seatedPlayer(c: Ctx, game: Game): string {
  const player = c.get("player");
  if (isSeated(game, player)) return player;
  throw new Refusal(403, "problems.noSeat");
}
