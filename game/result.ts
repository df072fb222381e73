import { type Game, hasRivals, isTeam, type Pair } from "./game.ts";
import type { Options } from "./options.ts";
import { parFor } from "./review/par.ts";
import { type ReviewedTurn, reviewTurns, slippedPairs } from "./review/review.ts";
import { type Table, timeTaken } from "./table.ts";

/** How a game ended: someone won, the best scores were equal, or nobody won. */
export type Ending = "won" | "tie" | "lost";

/** What one seat achieved. */
export interface Tally {
  turns: number;
  pairs: number;
  /** The longest run of matches. */
  run: number;
  slips: number;
  lucky: number;
  score: number;
}

/** Everything that is told about a finished game. */
export interface Result {
  ending: Ending;
  winners: number[];
  /** The seats whose players left before the end. */
  leavers: number[];
  resigned: boolean;
  /** Whether every pair was found. */
  cleared: boolean;
  turns: ReviewedTurn[];
  /** From the first pick to the last. */
  milliseconds: number;
  /** Absent, like every slip and lucky match, unless the game is judged. */
  par?: number;
  tallies: Tally[];
  found: { pair: Pair; slipped: boolean }[];
  slipped: Pair[];
}

/** Sums up a game whose table is over, marking the pairs that `player` slipped on. */
export function resultOf(game: Game, table: Table, player?: string): Result {
  const judged = isJudged(game.options);
  const turns = reviewTurns(game, table).map((turn) => judged ? turn : unmarked(turn));
  const slipped = slippedPairs(game, turns, player);
  const played = turns.filter(({ abandoned }) => !abandoned);
  const tallies = game.seats.map((_, seat) => tally(played.filter((turn) => turn.seat === seat)));
  const winners = winnersOf(game, table, tallies);
  const together = isTeam(game.options);
  return {
    ending: winners.length === 0 ? "lost" : winners.length === 1 || together ? "won" : "tie",
    winners,
    leavers: [...game.seats.keys()].filter((seat) => table.left[seat]),
    resigned: table.resigned,
    cleared: table.found === game.options.pairs,
    turns,
    milliseconds: timeTaken(table),
    par: judged ? parFor(game.options) : undefined,
    tallies,
    found: game.pairs
      .map((pair, index) => ({ pair, slipped: slipped.has(index) }))
      .filter((_, index) => table.claims[index] >= 0),
    slipped: game.pairs.filter((_, index) => slipped.has(index)),
  };
}

/** Tells whether a game has a par, slips and lucky matches. */
export function isJudged({ faces, scoring }: Options): boolean {
  return faces === "down" && scoring;
}

function unmarked({ note: _, ...turn }: ReviewedTurn): ReviewedTurn {
  return turn;
}

function winnersOf(game: Game, table: Table, tallies: Tally[]): number[] {
  if (table.resigned) return [];
  const staying = [...game.seats.keys()].filter((seat) => !table.left[seat]);
  if (!hasRivals(game)) return table.found === game.options.pairs ? staying : [];
  const best = Math.max(...staying.map((seat) => tallies[seat].pairs));
  return staying.filter((seat) => tallies[seat].pairs === best);
}

function tally(turns: ReviewedTurn[]): Tally {
  const pairs = turns.filter((turn) => turn.matched).length;
  const run = longestRun(turns);
  return {
    turns: turns.length,
    pairs,
    run,
    slips: turns.filter((turn) => turn.note?.mark === "slip").length,
    lucky: turns.filter((turn) => turn.note?.mark === "lucky").length,
    score: Math.max(0, 100 * pairs + 25 * run - 10 * (turns.length - pairs)),
  };
}

function longestRun(turns: ReviewedTurn[]): number {
  let longest = 0;
  let run = 0;
  for (const { matched } of turns) {
    run = matched ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
