import { PROFILES } from "@/features/account/profiles.ts";
import { heldStars } from "@/features/journey/records.ts";
import type { Outcome } from "@/game/play.ts";
import { resultOf } from "@/game/result.ts";
import { finalTable, isDecided } from "@/game/table.ts";
import type { Draft } from "@/store/draft.ts";
import type { Store } from "@/store/store.ts";
import { bestBeaten, starsBeaten } from "./bests.ts";
import { changeGame, type Rule } from "./records.ts";
import type { Beaten, StoredGame } from "./stored_game.ts";

/**
 * Commits a move with `changeGame`. If the move wins with a personal best, the previous best is
 * stored in the game.
 */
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

async function beatenBy(draft: Draft, game: StoredGame): Promise<Beaten | undefined> {
  const result = resultOf(game, finalTable(game));
  const player = game.seats[result.winners[0]]?.player;
  if (!player) return;
  if (game.journey) return starsBeaten(game.journey, result, await heldStars(draft, player));
  return bestBeaten(game, result, player, (await draft.read(PROFILES, [player]))?.bests ?? []);
}
