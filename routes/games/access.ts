import { entryOf, readChallenge } from "@/features/challenges/records.ts";
import { dailyGame } from "@/features/daily/daily_games.ts";
import { readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { isSeated, playersIn } from "@/game/game.ts";
import { isDecided } from "@/game/table.ts";
import { dayOf } from "@/lib/days.ts";
import type { Ctx } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { isBeingErased } from "@/routes/middleware/player.ts";
import { Refusal } from "@/routes/refusal.ts";

/**
 * Loads the game in the path. Anyone may see it, unless it is a pupil's round or a deal that they
 * can still play.
 */
export async function visibleGame(c: Ctx): Promise<StoredGame> {
  const { deps: { store }, player } = c.var;
  const game = gameOr404(await readGame(store, idIn(c)));
  if (isSeated(game, player)) return game;
  const [first, ...others] = playersIn(game);
  if (first && others.length === 0 && await isBeingErased(c, first)) gameOr404(undefined);
  if (game.round) throw new Refusal(403, "problems.roundHidden");
  if (game.daily && await mayPlayDay(c, game.daily)) throw new Refusal(403, "problems.dailyHidden");
  if (game.challenge && await mayAnswer(c, game.challenge)) {
    throw new Refusal(403, "problems.challengeHidden");
  }
  return game;
}

/** Returns the value, or refuses with 404 if the game does not exist. */
export function gameOr404<T>(read: T | undefined): T {
  if (read === undefined) throw new Refusal(404, "problems.noGame");
  return read;
}

/** Returns the request's player, and refuses with 403 one who has no seat in the game. */
export function seatedPlayer(c: Ctx, game: StoredGame): string {
  const player = c.get("player");
  if (isSeated(game, player)) return player;
  throw new Refusal(403, "problems.noSeat");
}

async function mayPlayDay({ var: { deps, player } }: Ctx, day: string): Promise<boolean> {
  const own = await dailyGame(deps.store, day, player);
  return own ? !isDecided(own) : day >= dayOf(deps.clock.now());
}

async function mayAnswer({ var: { deps: { store }, player } }: Ctx, id: string): Promise<boolean> {
  if ((await entryOf(store, id, player))?.showing) return false;
  return await readChallenge(store, id) !== undefined;
}
