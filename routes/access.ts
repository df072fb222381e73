import type { Deck } from "../decks/deck.ts";
import { type Game, isSeated } from "../game/game.ts";
import { dayOf } from "../game/days.ts";
import { type Sight, sight } from "../game/sight.ts";
import { isDecided } from "../game/table.ts";
import { dailyGame } from "../store/daily.ts";
import { unfinishedGames } from "../store/games.ts";
import { DECKS, GAMES } from "../store/kinds.ts";
import { found, Refusal } from "./http/refusal.ts";
import { idOf, type Visit } from "./http/visit.ts";

/** Loads the game in the path, which anyone may see unless it would give away today's deal. */
export async function visibleGame(visit: Visit): Promise<Game> {
  const game = found(await visit.world.store.read(GAMES, [idOf(visit)]));
  await refuseSpoiler(visit, game);
  return game;
}

/** Refuses another's game of today's deal to anyone who has not finished their own. */
export async function refuseSpoiler({ world, player }: Visit, game: Game): Promise<void> {
  if (game.daily !== dayOf(world.clock.now()) || isSeated(game, player)) return;
  const own = await dailyGame(world.store, game.daily, player);
  if (!own || !isDecided(own)) throw new Refusal(403, (t) => t("problems.dailyHidden"));
}

/** Returns the visit's player, and refuses with 403 one who has no seat in the game. */
export function seatedPlayer({ player }: Visit, game: Game): string {
  if (isSeated(game, player)) return player;
  throw new Refusal(403, (t) => t("problems.noSeat"));
}

/** Loads the deck in the path, which anyone who has its link may see. */
export async function visibleDeck(visit: Visit): Promise<Deck> {
  return found(await visit.world.store.read(DECKS, [idOf(visit)]));
}

/** Returns the games that the visit's player can go back to. */
export async function resumable({ world, player }: Visit, most: number): Promise<Sight[]> {
  const games = player ? await unfinishedGames(world.store, player, most) : [];
  return games.map((game) => sight(game, player, world.clock.now()));
}
