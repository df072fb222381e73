import type { StoredGame } from "@/features/games/stored_game.ts";
import { pairOf } from "@/game/game.ts";
import { dealtAt, movedAt } from "@/game/log.ts";
import { blamedPairs, isMiss, missedPairs, sharedReadings } from "@/game/misses.ts";
import { reviewTurns } from "@/game/review/review.ts";
import { finalTable, type Table, timeTaken } from "@/game/table.ts";

/** The pair that a miss counts against, and the one that it was confused with, by their places. */
export type MixUp = [pair: number, confusedWith: number];

/** What a pupil has done in one round, or in several. */
export interface Work {
  found: number;
  turns: number;
  milliseconds: number;
  mixups: MixUp[];
  /** The pairs that were not right first time, by their places. An earlier release stored none. */
  missed?: number[];
}

/** A pupil's work on one try at an assignment. */
export interface Try extends Work {
  /** When they last made a move, if they have made one. */
  movedAt?: number;
  /** When they last found a pair. */
  foundAt?: number;
}

/** How far one pupil has come on the try in hand, and what is kept of their earlier tries. */
export interface Progress extends Pick<Try, "movedAt" | "foundAt"> {
  /** The ids of all their games, the current one last. */
  games: string[];
  /** The current round, from 0. */
  round: number;
  earlier: Work;
  current: Work;
  /** Their first try, once they have begun another. */
  first?: Try;
  /** For each try before the one in hand, how many pairs were not right first time. */
  earlierMissCounts?: number[];
  /** The ids of the games in which they have practised. */
  practice?: string[];
  /** When they were last dealt a round. */
  dealtAt?: number;
  /**
   * The value of `edits` when another pupil last took over their device. From then on the device
   * does not show their code, nor their result until they have done more work.
   */
  editsWhenLeft?: number;
  /** Set for a member of a class, whose progress is kept for longer. */
  inClass?: boolean;
  /** How often they have found a pair or begun a round. */
  edits: number;
}

// A longer time between two moves is a break, and is not counted as work.
const SHORTEST_BREAK_MS = 120_000;

const NO_WORK: Work = { found: 0, turns: 0, milliseconds: 0, mixups: [] };

/** The progress of a pupil who has not been dealt a round. */
export const NO_PROGRESS: Progress = {
  games: [],
  round: 0,
  earlier: NO_WORK,
  current: NO_WORK,
  edits: 0,
};

/**
 * Tells whether a move began a round or ended a turn. Only those moves update a pupil's progress.
 */
export function changesProgress(before: StoredGame, after: StoredGame): boolean {
  const [was, is] = [finalTable(before), finalTable(after)];
  return is.played.length !== was.played.length || !was.span !== !is.span;
}

/**
 * Recomputes a pupil's progress from their current game. It replaces that game's figures, so
 * repeating it is safe.
 */
export function withGame(progress: Progress, game: StoredGame): Progress {
  const [current, moved] = [workIn(game), movedAt(game)];
  const hasFound = current.found > progress.current.found;
  const news = hasFound ? { foundAt: moved, edits: progress.edits + 1 } : {};
  return { ...progress, current, movedAt: moved, ...news };
}

/** Returns a pupil's progress once a round is dealt; one that was not cleared is played again. */
export function withRound(progress: Progress, round: number, game: StoredGame): Progress {
  const { games, earlier, current, edits } = progress;
  const kept = round > progress.round ? current : { ...current, found: 0 };
  const next = { round, earlier: sum(earlier, kept), current: NO_WORK, dealtAt: game.createdAt };
  return { ...progress, ...next, games: [...games, game.id], edits: edits + 1 };
}

/** Returns the progress of a pupil who has finished, and begins another try. */
export function withRetake(progress: Progress): Progress {
  const finished = tryInHand(progress);
  const { first = finished, earlierMissCounts = [] } = progress;
  const afresh = { round: 0, earlier: NO_WORK, current: NO_WORK };
  return {
    ...progress,
    ...afresh,
    first,
    earlierMissCounts: [...earlierMissCounts, finished.missed.length],
  };
}

/** Returns all that a pupil has done on their latest try. */
export function tryInHand(progress: Progress): Try & { missed: number[] } {
  const { earlier, current, movedAt, foundAt } = progress;
  return { ...sum(earlier, current), movedAt, foundAt };
}

/**
 * Tells whether a device may show a pupil's result: not once another pupil has taken it over, until
 * this one has done more work.
 */
export function showsResult({ editsWhenLeft, edits }: Progress): boolean {
  return editsWhenLeft === undefined || edits > editsWhenLeft;
}

function missedIn({ missed, mixups }: Work): number[] {
  return missed ?? mixups.flat();
}

function workIn(game: StoredGame): Work {
  const table = finalTable(game);
  const { before = 0, shared = sharedReadings(game.pairs) } = game.round ?? {};
  const mixed = reviewTurns(game, table).filter((turn) =>
    isMiss(turn) && (game.options.faces === "up" || turn.note?.mark === "slip")
  );
  const mixups = mixed.map((turn): MixUp => {
    const [first, second] = turn.cards.map((card) => pairOf(game, card));
    const isFirstBlamed = blamedPairs(game, turn, shared).includes(first);
    return isFirstBlamed ? [before + first, before + second] : [before + second, before + first];
  });
  return {
    found: table.found,
    turns: table.played.length,
    milliseconds: timeTaken(table) - breaksIn(game, table),
    mixups,
    missed: missedPairs(game, mixed, shared).map((pair) => before + pair),
  };
}

function breaksIn(game: StoredGame, { span: [first, last] = [0, 0] }: Table): number {
  let [time, total] = [dealtAt(game), 0];
  for (const gap of game.log.filter((_, index) => index % 2 === 1)) {
    if (gap >= SHORTEST_BREAK_MS && time >= first && time < last) total += gap;
    time += gap;
  }
  return total;
}

function sum(one: Work, other: Work): Required<Work> {
  return {
    found: one.found + other.found,
    turns: one.turns + other.turns,
    milliseconds: one.milliseconds + other.milliseconds,
    mixups: [...one.mixups, ...other.mixups],
    missed: [...new Set([...missedIn(one), ...missedIn(other)])],
  };
}
