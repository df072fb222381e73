import { dayOf } from "../../game/days.ts";
import { type Game, isSeated } from "../../game/game.ts";
import { isDecided } from "../../game/table.ts";
import { entryOf, readChallenge } from "../../store/records/challenges.ts";
import { dailyGame } from "../../store/records/daily_games.ts";
import { readGame } from "../../store/records/games.ts";
import type { Ctx } from "../env.ts";
import { idIn } from "../fields.ts";
import { Refusal } from "../refusal.ts";

/** Loads the game in the path, which anyone may see unless it is a pupil's, or they can still play its deal. */
export async function visibleGame(c: Ctx): Promise<Game> {
  const { world: { store }, player } = c.var;
  const game = foundGame(await readGame(store, idIn(c)));
  if (isSeated(game, player)) return game;
  if (game.round) throw new Refusal(403, "problems.roundHidden");
  if (game.daily && await mayPlayDay(c, game.daily)) throw new Refusal(403, "problems.dailyHidden");
  if (game.challenge && await mayAnswer(c, game.challenge)) {
    throw new Refusal(403, "problems.challengeHidden");
  }
  return game;
}

/** Returns what was read of a game, and refuses with 404 if it is gone, as a deleted class's are. */
export function foundGame<T>(read: T | undefined): T {
  if (read === undefined) throw new Refusal(404, "problems.noGame");
  return read;
}

/** Returns the request's player, and refuses with 403 one who has no seat in the game. */
export function seatedPlayer(c: Ctx, game: Game): string {
  const player = c.get("player");
  if (isSeated(game, player)) return player;
  throw new Refusal(403, "problems.noSeat");
}

async function mayPlayDay({ var: { world, player } }: Ctx, day: string): Promise<boolean> {
  const own = await dailyGame(world.store, day, player);
  return own ? !isDecided(own) : day >= dayOf(world.clock.now());
}

async function mayAnswer({ var: { world: { store }, player } }: Ctx, id: string): Promise<boolean> {
  if ((await entryOf(store, id, player))?.showing) return false;
  return await readChallenge(store, id) !== undefined;
}
