import { movedAt, pickCount, rewound } from "@/game/log.ts";
import { type Result, resultOf } from "@/game/result.ts";
import type { ReviewedTurn } from "@/game/review/review.ts";
import { finalTable } from "@/game/table.ts";
import { type PlayerView, playerView } from "./player_view.ts";
import type { StoredGame } from "./stored_game.ts";

/** A finished game as it stood after one of its picks. */
export interface ReplayStep {
  /** How many picks have been made, from 0. The step after the last pick shows the result. */
  move: number;
  moves: number;
  view: PlayerView;
  /** The turn that this pick completed. */
  turn?: ReviewedTurn;
  result: Result;
}

/** Returns a step of a finished game's replay, or the nearest that exists. */
export function replayStep(game: StoredGame, wanted: number): ReplayStep {
  const moves = pickCount(game);
  const move = Math.min(Math.max(wanted, 0), moves + 1);
  if (move > moves) {
    const end = playerView(game, undefined, Number.MAX_SAFE_INTEGER);
    return { move, moves, view: end, result: end.result! };
  }
  const result = resultOf(game, finalTable(game));
  const earlier = rewound(game, move);
  const seen = playerView(earlier, undefined, movedAt(earlier));
  // A relaxed game takes a pair with no pause.
  const taken = game.options.relaxed && seen.phase === "first" && seen.last?.matched;
  const ended = seen.phase === "pause" ? seen.turn : taken ? seen.turn - 1 : 0;
  return { move, moves, view: seen, turn: result.turns[ended - 1], result };
}
