import type { Pair } from "@/game/game.ts";
import type { Assignment, Pupil } from "./assignment.ts";
import { allWork, type MixUp, NO_PROGRESS, type Progress, type Work } from "./progress.ts";

/** An assignment with the progress of each of its pupils, by their ids. */
export interface ClassStanding {
  assignment: Assignment;
  progress: Map<string, Progress>;
}

/** One pupil's line in the report. */
export interface PupilLine extends Omit<Pupil, "player">, Work {
  state: "joined" | "playing" | "finished";
  /** Whether any of their work came after it was due. */
  late: boolean;
  foundAt?: number;
}

/** One pair's line in the report. */
export interface PairLine {
  pair: Pair;
  mixups: number;
  /** How many pupils mixed it up. */
  pupils: number;
  /** The pairs that it was confused with, the most often first. */
  confused: { pair: Pair; times: number }[];
}

const MAX_SET_AGAIN = 12;

/** Sums up each pupil's work, in the order that they joined. */
export function pupilLines({ assignment, progress }: ClassStanding): PupilLine[] {
  return assignment.pupils.map(({ id, name, animal }) => {
    const own = progress.get(id) ?? NO_PROGRESS;
    const work = allWork(own);
    const { movedAt, foundAt } = own;
    const unfinished = movedAt === undefined ? "joined" : "playing";
    const state = work.found === assignment.total ? "finished" : unfinished;
    const late = (movedAt ?? -Infinity) > (assignment.due ?? Infinity);
    return { id, name, animal, ...work, state, late, foundAt };
  });
}

/** Sums up the mix-ups of some pupils for each pair, the hardest first. */
export function pairLines(pairs: readonly Pair[], pupils: readonly Work[]): PairLine[] {
  const all = pupils.flatMap(({ mixups }, pupil) => mixups.map((mixup) => ({ mixup, pupil })));
  const byPair = Map.groupBy(all, ({ mixup }) => mixup[0]);
  return pairs.map((pair, at) => {
    const own = byPair.get(at) ?? [];
    const confused = confusions(pairs, own.map(({ mixup }) => mixup));
    return {
      pair,
      mixups: own.length,
      pupils: new Set(own.map(({ pupil }) => pupil)).size,
      confused,
    };
  }).sort((one, other) => other.mixups - one.mixups || other.pupils - one.pupils);
}

/** Returns the pairs most mixed up, if any was; a single one comes with what it was confused with. */
export function hardestPairs(lines: readonly PairLine[]): Pair[] {
  const hard = lines.filter(({ mixups }) => mixups > 0).slice(0, MAX_SET_AGAIN);
  const company = hard.length === 1 ? [hard[0].confused[0].pair] : [];
  return [...hard.map(({ pair }) => pair), ...company];
}

function confusions(pairs: readonly Pair[], mixups: MixUp[]): PairLine["confused"] {
  return [...Map.groupBy(mixups, ([, other]) => other)]
    .map(([other, { length }]) => ({ pair: pairs[other], times: length }))
    .sort((one, other) => other.times - one.times);
}
