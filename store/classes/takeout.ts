import type { Assignment } from "../../game/classes/assignment.ts";
import { pairLines, pupilLines } from "../../game/classes/report.ts";
import { assignmentsOf, roundsOf, standingOf } from "../records/assignments.ts";
import type { Store } from "../store.ts";

/** Yields, as members of a JSON object, the assignments that a player has set and their own homework. */
export async function* classData(store: Store, player: string): AsyncGenerator<string> {
  for (const [name, role] of [["assignments", "teacher"], ["homework", "pupil"]] as const) {
    yield `,"${name}":[`;
    for (const [at, assignment] of (await assignmentsOf(store, player, role)).entries()) {
      const data = await assignmentData(store, assignment, role === "pupil" ? player : undefined);
      yield `${at > 0 ? "," : ""}${JSON.stringify(data)}`;
    }
    yield "]";
  }
}

// A pupil is not told the pairs, since some may still be to come.
async function assignmentData(
  store: Store,
  assignment: Assignment,
  pupil?: string,
): Promise<object> {
  const { title, createdAt, due } = assignment;
  const lines = pupilLines(await standingOf(store, assignment, pupil));
  const pupils = lines.map(({ mixups, ...line }) => ({ ...line, mixups: mixups.length }));
  const pairs = pupil ? undefined : pairLines((await roundsOf(store, assignment.id)).flat(), lines);
  return { title, createdAt, due, pupils, pairs };
}
