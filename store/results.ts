import { withDay } from "../game/days.ts";
import { type Game, playersIn } from "../game/game.ts";
import { chancesAfter } from "../game/help/even.ts";
import { performanceOf, withBest } from "../game/records.ts";
import { resultOf } from "../game/result.ts";
import { finalTable } from "../game/table.ts";
import type { Draft } from "./draft.ts";
import { addDailyResult } from "./records/daily_results.ts";
import { addPerformance } from "./records/performances.ts";
import { unlistGame } from "./records/playing.ts";
import { changeProfile } from "./records/profiles.ts";

/** Drafts each player's record of a game that has just been decided, and its day's result. */
export async function recordResults(draft: Draft, game: Game): Promise<void> {
  const result = resultOf(game, finalTable(game));
  const day = result.cleared ? game.daily : undefined;
  for (const player of playersIn(game)) {
    const performance = performanceOf(game, result, player);
    unlistGame(draft, player, game);
    addPerformance(draft, player, game, performance);
    if (day) addDailyResult(draft, day, { player, name: game.seats[0].name }, performance);
    await changeProfile(draft, player, ({ bests, streak, chances }) => ({
      chances: chancesAfter(game, result, player, chances),
      bests: withBest(bests, performance),
      streak: day ? withDay(streak, day) : streak,
    }));
  }
}
