import type { StoredGame } from "@/features/games/stored_game.ts";
import { pairOf } from "@/game/game.ts";
import { movedAt } from "@/game/log.ts";
import { reviewTurns } from "@/game/review/review.ts";
import { finalTable, timeTaken } from "@/game/table.ts";

/** The pair that a turn began with, and the one that it was confused with, by their places. */
export type MixUp = [pair: number, confusedWith: number];

/** What a pupil has done in one round, or in several. */
export interface Work {
  found: number;
  turns: number;
  milliseconds: number;
  mixups: MixUp[];
}

/** How far one pupil has come. */
export interface Progress {
  /** The ids of all their games, the current one last. */
  games: string[];
  /** The current round, from 0. */
  round: number;
  earlier: Work;
  current: Work;
  /** When they last made a move, if they have made one. */
  movedAt?: number;
  /** When they last found a pair. */
  foundAt?: number;
  /** How often they have found a pair or begun a round. */
  edits: number;
}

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
export function withRound(progress: Progress, round: number, game: string): Progress {
  const { games, earlier, current, edits } = progress;
  const kept = round > progress.round ? current : { ...current, found: 0 };
  const next = { round, earlier: sum(earlier, kept), current: NO_WORK };
  return { ...progress, ...next, games: [...games, game], edits: edits + 1 };
}

/** Returns all that a pupil has done. */
export function allWork({ earlier, current }: Progress): Work {
  return sum(earlier, current);
}

function workIn(game: StoredGame): Work {
  const table = finalTable(game);
  const before = game.round?.before ?? 0;
  const mixed = reviewTurns(game, table).filter(({ cards, matched, note }) =>
    cards.length === 2 && !matched && (game.options.faces === "up" || note?.mark === "slip")
  );
  return {
    found: table.found,
    turns: table.played.length,
    milliseconds: timeTaken(table),
    mixups: mixed.map(({ cards }) => cards.map((card) => before + pairOf(game, card)) as MixUp),
  };
}

function sum(one: Work, other: Work): Work {
  return {
    found: one.found + other.found,
    turns: one.turns + other.turns,
    milliseconds: one.milliseconds + other.milliseconds,
    mixups: [...one.mixups, ...other.mixups],
  };
}
