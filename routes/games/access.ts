import type { MiddlewareHandler } from "hono";
import { entryOf, readChallenge } from "@/features/challenges/records.ts";
import { wasRemoved } from "@/features/classes/records.ts";
import { playerOf } from "@/features/classes/roster.ts";
import { dailyGame } from "@/features/daily/daily_games.ts";
import { readGame } from "@/features/games/records.ts";
import { isExercise, type StoredGame } from "@/features/games/stored_game.ts";
import { isSeated, playersIn } from "@/game/game.ts";
import { isDecided } from "@/game/table.ts";
import { dayOf } from "@/lib/days.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { isBeingErased } from "@/routes/middleware/player.ts";
import { Refusal } from "@/routes/refusal.ts";

/**
 * Loads the game in the path. Anyone may see it, unless it is a pupil's round or a deal that they
 * can still play for a rank.
 */
export async function visibleGame(c: Ctx): Promise<StoredGame> {
  const game = gameOr404(await readGame(c.get("deps").store, idIn(c)));
  if (isSeated(game, playerAt(c, game))) return game;
  const [first, ...others] = playersIn(game);
  if (first && others.length === 0 && await isBeingErased(c, first)) gameOr404(undefined);
  if (isExercise(game)) throw new Refusal(403, "problems.roundHidden");
  const day = game.daily ?? game.pastDaily;
  if (day && await mayStillRank(c, day)) throw new Refusal(403, "problems.dailyHidden");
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

/** Returns whom a request stands for in a game: its member if they have a seat, or else its player. */
export function playerAt({ var: { member, player } }: Ctx, game: StoredGame): string | undefined {
  return member && isSeated(game, playerOf(member)) ? playerOf(member) : player;
}

/** Tells a pupil who was removed why their game is not found. */
export const explainRemoval: MiddlewareHandler<Env> = async (c, next) => {
  await next();
  if (c.res.status !== 404 || !await wasRemoved(c.get("deps").store, idIn(c))) return;
  throw new Refusal(404, "problems.pupilRemoved");
};

/** Returns the request's player, and refuses with 403 one who has no seat in the game. */
export function seatedPlayer(c: Ctx, game: StoredGame): string {
  const player = playerAt(c, game);
  if (isSeated(game, player)) return player;
  throw new Refusal(403, "problems.noSeat");
}

async function mayStillRank({ var: { deps, player } }: Ctx, day: string): Promise<boolean> {
  const own = await dailyGame(deps.store, day, player);
  return own ? !isDecided(own) : day >= dayOf(deps.clock.now());
}

async function mayAnswer({ var: { deps: { store }, player } }: Ctx, id: string): Promise<boolean> {
  if ((await entryOf(store, id, player))?.showing) return false;
  return await readChallenge(store, id) !== undefined;
}
