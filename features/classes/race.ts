import type { Animal } from "@/game/animals.ts";
import type { Pair } from "@/game/game.ts";
import type { Assignment } from "./assignment.ts";
import { type ClassStanding, type PairLine, type PupilLine, pupilLines } from "./report.ts";

/** A pupil as the whole class may see them. */
export interface RacePupil {
  name: string;
  animal: Animal;
  found: number;
}

/**
 * All that a projector may show of an assignment. It includes no cards, and no pupil who is behind.
 */
export interface Race extends
  Pick<
    Assignment,
    | "id"
    | "title"
    | "code"
    | "live"
    | "due"
    | "total"
    | "stage"
    | "untold"
    | "class"
    | "locked"
    | "nicknames"
  > {
  /** A number that grows with every change that the class could see. */
  stamp: number;
  /** Whether it has only just been closed, which is cheered once. */
  justClosed: boolean;
  /** Everyone while the class waits, and then its leaders. Homework shows nobody. */
  shown: RacePupil[];
  pupils: number;
  finished: number;
  /** The pairs that the whole class has found. */
  found: number;
}

const MAX_LEADERS = 7;
const CHEER_MS = 5000;

/** Builds, field by field, what a projector shows. */
export function raceOf(standing: ClassStanding, now: number): Race {
  const { id, title, code, live, due, total, stage, untold, edits } = standing.assignment;
  const { locked, nicknames, closedAt = -Infinity } = standing.assignment;
  const lines = pupilLines(standing);
  const ranked = lines.filter(({ found }) => found > 0)
    .sort((one, other) => other.found - one.found || one.foundAt! - other.foundAt!);
  // At most half of the pupils are shown, or a small class could work out who is last.
  const leaders = ranked.slice(0, live ? Math.min(MAX_LEADERS, Math.max(1, lines.length >> 1)) : 0);
  return {
    ...{ id, title, code, live, due, total, stage, untold, locked, nicknames },
    class: standing.assignment.class,
    justClosed: stage === "closed" && now - closedAt < CHEER_MS,
    stamp: [...standing.progress.values()].reduce((sum, own) => sum + own.edits, edits),
    shown: (stage === "waiting" ? lines : leaders).map(({ name, animal, found }) => ({
      name,
      animal,
      found,
    })),
    pupils: lines.length,
    finished: lines.filter(({ state }) => state === "finished").length,
    found: lines.reduce((sum, { found }) => sum + found, 0),
  };
}

/** All that a teacher is told of an assignment. */
export interface Report {
  race: Race;
  /** The deck by which its pictures are named. */
  deck: string;
  marked: boolean;
  /** Its pairs, by the places that the pupils' lines name. */
  set: Pair[];
  /** The cards that several of its pairs have, as `readingOf` names them. */
  shared: string[];
  pupils: PupilLine[];
  pairs: PairLine[];
}
