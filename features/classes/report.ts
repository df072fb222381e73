import type { Pair } from "@/game/game.ts";
import { type Assignment, isMarked, type Pupil } from "./assignment.ts";
import { type MixUp, NO_PROGRESS, type Progress, tryInHand, type Work } from "./progress.ts";

type Named = Omit<Pupil, "player">;

/** An assignment with the progress of each of its pupils, by their ids. */
export interface ClassStanding {
  assignment: Assignment;
  progress: Map<string, Progress>;
}

/** One pupil's line in the report. Its figures are those of their first try. */
export interface PupilLine extends Named, Work {
  /** A member of its class who has not joined is absent. */
  state: "absent" | "joined" | "playing" | "finished";
  /** Whether any of their work came after it was due. */
  late: boolean;
  foundAt?: number;
  missed: number[];
  /** The mark of their first try and their best, once they have finished a marked assignment. */
  mark?: number;
  best?: number;
  /** How many tries they have finished. */
  tries: number;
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
  return assignment.pupils.map((pupil) => pupilLine(assignment, pupil, progress.get(pupil.id)));
}

/** Sums up the work of each member of an assignment's class, those who have not joined included. */
export function memberLines(
  { assignment, progress }: ClassStanding,
  members: Named[],
): PupilLine[] {
  return members.map((member) => pupilLine(assignment, member, progress.get(member.id)));
}

/** Sums up one pupil's work. With no progress, a member of a class is absent. */
export function pupilLine(
  assignment: Assignment,
  { id, name, animal }: Named,
  progress?: Progress,
): PupilLine {
  const { total, due = Infinity } = assignment;
  const inHand = tryInHand(progress ?? NO_PROGRESS);
  const { first = inHand, earlierMissCounts = [] } = progress ?? {};
  const { movedAt, missed = [], ...work } = first;
  const missCounts = [
    ...earlierMissCounts,
    ...inHand.found === total ? [inHand.missed.length] : [],
  ];
  const marks = isMarked(assignment) ? missCounts.map((count) => markOf(count, total)) : [];
  const waiting = assignment.class && !progress ? "absent" : "joined";
  return {
    ...{ id, name, animal, ...work },
    state: work.found === total ? "finished" : movedAt === undefined ? waiting : "playing",
    late: (movedAt ?? -Infinity) > due,
    missed: isMarked(assignment) ? missed : [],
    mark: marks[0],
    best: marks.length > 0 ? Math.max(...marks) : undefined,
    tries: missCounts.length,
  };
}

/** Returns the percentage of an assignment's pairs that were right first time. */
export function markOf(missed: number, total: number): number {
  return Math.round(100 * (total - missed) / total);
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
