import type { Game } from "../game/game.ts";
import { withDay } from "../game/days.ts";
import { type Performance, performanceOf, withBest } from "../game/records.ts";
import { resultOf } from "../game/result.ts";
import { finalTable } from "../game/table.ts";
import type { Draft } from "./draft.ts";
import { DAILY_RESULTS, PERFORMANCES, PLAYING } from "./kinds.ts";
import { changeProfile } from "./profiles.ts";

/** Drafts each player's record of a game that has just been decided, and the daily table's line. */
export async function recordResults(draft: Draft, game: Game): Promise<void> {
  const result = resultOf(game, finalTable(game));
  for (const player of playersIn(game)) {
    const performance = performanceOf(game, result, player);
    const day = result.cleared ? game.daily : undefined;
    draft.remove(PLAYING, [player, orderOf(game)]);
    draft.put(PERFORMANCES, [player, orderOf(game)], performance);
    await changeProfile(draft, player, ({ bests, streak }) => ({
      bests: withBest(bests, performance),
      streak: day ? withDay(streak, day) : streak,
    }));
    if (!day) continue;
    const { turns, milliseconds } = performance;
    const line = { player, name: game.seats[0].name, turns, milliseconds };
    draft.put(DAILY_RESULTS, [day, rankOf(performance)], line);
  }
}

/** Returns the players who have a seat. */
export function playersIn(game: Game): Set<string> {
  return new Set(game.seats.flatMap((seat) => seat.player ?? []));
}

/** Returns a key part by which games sort in the order that they were dealt. */
export function orderOf({ createdAt, id }: Game): string {
  return `${padded(createdAt, 14)}-${id}`;
}

/** Returns a key part by which daily results sort by turns, then time. */
export function rankOf({ turns, milliseconds, game }: Performance): string {
  return `${padded(turns, 4)}-${padded(milliseconds, 12)}-${game}`;
}

function padded(value: number, digits: number): string {
  return String(value).padStart(digits, "0");
}
