import { bestBeaten, starsBeaten } from "../game/bests.ts";
import type { Beaten, Game } from "../game/game.ts";
import type { Outcome } from "../game/play.ts";
import { resultOf } from "../game/result.ts";
import { finalTable, isDecided } from "../game/table.ts";
import type { Draft } from "./draft.ts";
import { changeGame, type Rule } from "./records/games.ts";
import { heldStars } from "./records/journeys.ts";
import { PROFILES } from "./records/profiles.ts";
import type { Store } from "./store.ts";

/** Commits a move as `changeGame` does, and notes in a game that it wins which best it has beaten. */
export function makeMove<T extends Outcome>(
  store: Store,
  id: string,
  rule: Rule<T>,
): Promise<T | undefined> {
  return changeGame(store, id, async (before, now, draft) => {
    const outcome = await rule(before, now, draft);
    const { game } = outcome;
    if (game.log === before.log || !isDecided(game) || isDecided(before)) return outcome;
    const beaten = await beatenBy(draft, game);
    return beaten ? { ...outcome, game: { ...game, beaten } } : outcome;
  });
}

async function beatenBy(draft: Draft, game: Game): Promise<Beaten | undefined> {
  const result = resultOf(game, finalTable(game));
  const player = game.seats[result.winners[0]]?.player;
  if (!player) return;
  if (game.journey) return starsBeaten(game.journey, result, await heldStars(draft, player));
  return bestBeaten(game, result, player, (await draft.read(PROFILES, [player]))?.bests ?? []);
}
