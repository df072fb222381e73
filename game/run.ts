import type { Game } from "./game.ts";
import { picksOf } from "./log.ts";
import { type Outcome, pick, type PickRequest } from "./play.ts";

/** The most picks that one run may hold. */
export const LONGEST_RUN = 50;

/**
 * A pick, together with the earlier picks from the same board that were still unanswered when it
 * was sent.
 */
export interface Run extends PickRequest {
  earlier: number[];
  /** How many picks that board showed. Without it, all of the run's picks are treated as new. */
  since?: number;
}

/**
 * Applies a run's picks in order, and skips those that are already in the log, so that each counts
 * once.
 */
export function pickRun(game: Game, { earlier, since, ...request }: Run, now: number): Outcome {
  let waiting = withoutDoubleTaps([...earlier, request.card]);
  for (const made of since === undefined ? [] : picksOf(game).slice(since)) {
    if (waiting.length === 0) break;
    if (!waiting.includes(made)) return { game, ignored: "stale" };
    waiting = waiting.slice(waiting.indexOf(made) + 1);
  }
  const picked = waiting.reduce(
    (last: Outcome, card) => pick(last.game, { ...request, card }, now),
    {
      game,
    },
  );
  return earlier.at(-1) === request.card
    ? { ...picked, ignored: picked.ignored ?? "same" }
    : picked;
}

// In quick play, a second tap that arrived after the pause would open the next turn.
function withoutDoubleTaps(cards: number[]): number[] {
  return cards.filter((card, at) => card !== cards[at - 1]);
}
