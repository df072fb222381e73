import type { Game } from "../game.ts";
import { movedAt, pickCount, rewound } from "../log.ts";
import { type Result, resultOf } from "../result.ts";
import type { ReviewedTurn } from "./review.ts";
import { type Sight, sight } from "../sight.ts";
import { finalTable } from "../table.ts";

/** A finished game as it stood after one of its picks. */
export interface ReplayStep {
  /** How many picks have been made, from 0; one more than there were stands for the result. */
  move: number;
  moves: number;
  sight: Sight;
  /** The turn that this pick completed. */
  turn?: ReviewedTurn;
  result: Result;
}

/** Returns a step of a finished game's replay, or the nearest that exists. */
export function replayStep(game: Game, wanted: number): ReplayStep {
  const moves = pickCount(game);
  const move = Math.min(Math.max(wanted, 0), moves + 1);
  if (move > moves) {
    const end = sight(game, undefined, Number.MAX_SAFE_INTEGER);
    return { move, moves, sight: end, result: end.result! };
  }
  const result = resultOf(game, finalTable(game));
  const earlier = rewound(game, move);
  const seen = sight(earlier, undefined, movedAt(earlier));
  // A relaxed game takes a pair with no pause.
  const taken = game.options.relaxed && seen.phase === "first" && seen.last?.matched;
  const ended = seen.phase === "pause" ? seen.turn : taken ? seen.turn - 1 : 0;
  return { move, moves, sight: seen, turn: result.turns[ended - 1], result };
}
