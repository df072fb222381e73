import { readingOf } from "@/game/deal.ts";
import type { Pair } from "@/game/game.ts";
import type { Store } from "@/store/store.ts";
import type { Assignment } from "./assignment.ts";
import { ASSIGNMENTS, progressOf, roundsOf, standingOf } from "./records.ts";
import { memberLines, type PupilLine, pupilLine } from "./report.ts";
import type { Member, SchoolClass } from "./roster.ts";

/** One assignment of a class, with a line for each member, in the order of the class's list. */
export interface TermColumn {
  assignment: Assignment;
  lines: PupilLine[];
}

/** One member's line in one assignment. */
export interface MemberWork {
  assignment: Assignment;
  line: PupilLine;
}

/** A pair that a member has missed, the deck that names its pictures, and in how many assignments. */
export interface MissedPair {
  pair: Pair;
  deck: string;
  times: number;
}

/** Reads every member's result in every assignment of a class. It reads no game. */
export async function termOf(store: Store, schoolClass: SchoolClass): Promise<TermColumn[]> {
  return await Promise.all((await assignmentsIn(store, schoolClass)).map(async (assignment) => {
    return {
      assignment,
      lines: memberLines(await standingOf(store, assignment), schoolClass.members),
    };
  }));
}

/** Reads one member's result in every assignment of their class. */
export async function workOf(
  store: Store,
  schoolClass: SchoolClass,
  member: Member,
): Promise<MemberWork[]> {
  return await Promise.all((await assignmentsIn(store, schoolClass)).map(async (assignment) => {
    const progress = await progressOf(store, assignment.id, member.id);
    return { assignment, line: pupilLine(assignment, member, progress) };
  }));
}

/** Lists the pairs that a member missed on their first tries, those in most assignments first. */
export async function missedMost(store: Store, work: MemberWork[]): Promise<MissedPair[]> {
  const missed = await Promise.all(
    work.filter(({ line }) => line.missed.length > 0).map(async ({ assignment, line }) => {
      const pairs = (await roundsOf(store, assignment.id)).flat();
      return line.missed.map((place) => ({ pair: pairs[place], deck: assignment.options.deck }));
    }),
  );
  // A word is the same in any deck and either way round. A picture's number holds only in its deck.
  const alike = Map.groupBy(
    missed.toReversed().flat(),
    ({ pair, deck }) =>
      pair.map((face) => face.text?.toLowerCase() ?? `${deck} ${readingOf(face)}`).sort().join(
        "\n",
      ),
  );
  return [...alike.values()].map((all) => ({ ...all[0], times: all.length }))
    .sort((one, other) => other.times - one.times);
}

async function assignmentsIn(store: Store, { assignments }: SchoolClass): Promise<Assignment[]> {
  const read = await Promise.all(assignments.map((id) => store.readable(ASSIGNMENTS, [id])));
  return read.filter((assignment) => assignment !== undefined);
}
