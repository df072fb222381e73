import type { Game } from "./game.ts";
import { picksOf } from "./log.ts";
import { type Outcome, pick, type PickRequest } from "./play.ts";

/** The most picks that one run may hold. */
export const LONGEST_RUN = 50;

/** A pick, with those made before it on the same board whose answers had not come yet. */
export interface Run extends PickRequest {
  earlier: number[];
  /** How many picks that board had seen; without it, nothing is taken to have been done. */
  since?: number;
}

/** Makes a run's picks in order, less those that are made already, so that each counts once. */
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
