import type { Animal } from "@/game/animals.ts";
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
export interface Race
  extends
    Pick<Assignment, "id" | "title" | "code" | "live" | "due" | "total" | "stage" | "untold"> {
  /** A number that grows with every change that the class could see. */
  stamp: number;
  /** Everyone while the class waits, and then its leaders. */
  shown: RacePupil[];
  pupils: number;
  finished: number;
  /** The pairs that the whole class has found. */
  found: number;
}

const MAX_LEADERS = 7;

/** Builds, field by field, what a projector shows. */
export function raceOf(standing: ClassStanding): Race {
  const { id, title, code, live, due, total, stage, untold, edits } = standing.assignment;
  const lines = pupilLines(standing);
  const ranked = lines.filter(({ found }) => found > 0)
    .sort((one, other) => other.found - one.found || one.foundAt! - other.foundAt!);
  // At most half of the pupils are shown, or a small class could work out who is last.
  const leaders = ranked.slice(0, Math.min(MAX_LEADERS, Math.max(1, lines.length >> 1)));
  return {
    ...{ id, title, code, live, due, total, stage, untold },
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
  pupils: PupilLine[];
  pairs: PairLine[];
}
