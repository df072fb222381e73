import { showingOf } from "../game/challenge.ts";
import { withDay } from "../game/days.ts";
import { type Game, playersIn } from "../game/game.ts";
import { chancesAfter } from "../game/help/even.ts";
import { starsOf } from "../game/journey/stars.ts";
import { performanceOf, withBest } from "../game/records.ts";
import { resultOf } from "../game/result.ts";
import { finalTable } from "../game/table.ts";
import type { Draft } from "./draft.ts";
import { changeEntry } from "./records/challenges.ts";
import { addDailyResult } from "./records/daily_results.ts";
import { addStars } from "./records/journeys.ts";
import { addPerformance } from "./records/performances.ts";
import { unlistGame } from "./records/playing.ts";
import { changeProfile } from "./records/profiles.ts";

/** Drafts each player's record of a game that has just been decided, and its line in any table. */
export async function recordResults(draft: Draft, game: Game): Promise<void> {
  const result = resultOf(game, finalTable(game));
  const day = result.cleared ? game.daily : undefined;
  for (const player of playersIn(game)) {
    const performance = performanceOf(game, result, player);
    unlistGame(draft, player, game);
    addPerformance(draft, player, game, performance);
    if (day) addDailyResult(draft, day, { player, name: game.seats[0].name }, performance);
    if (game.challenge) {
      await changeEntry(draft, game.challenge, player, { showing: showingOf(result) });
    }
    if (game.journey) await addStars(draft, player, game.journey, starsOf(result));
    await changeProfile(draft, player, ({ bests, streak, chances }) => ({
      chances: chancesAfter(game, result, player, chances),
      bests: withBest(bests, performance),
      streak: day ? withDay(streak, day) : streak,
    }));
  }
}
