import { eraseDeckContents } from "@/features/decks/erasing.ts";
import { jsonArrayMember, type PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import type { Assignment } from "./assignment.ts";
import { eraseAssignment, removePupil } from "./erasing.ts";
import { assignmentsOf, ENROLMENTS, roundsOf, standingOf, TEACHING } from "./records.ts";
import { pairLines, pupilLines } from "./report.ts";

/** The assignments that a player has set, and the work of the pupils at their device. */
export const classData: PersonalData = {
  async *export(store, player) {
    const set = await assignmentsOf(store, player, "teacher");
    yield* jsonArrayMember("assignments", set, (one) => assignmentData(store, one));
    const joined = await assignmentsOf(store, player, "pupil");
    yield* jsonArrayMember("homework", joined, (one) => assignmentData(store, one, player));
  },
  async erase(store, player) {
    for (const { ids } of await store.list(TEACHING, [player])) {
      await eraseAssignment(store, ids[1]);
      // If its creation was interrupted, there is no assignment, but there may be copies of media.
      await eraseDeckContents(store, ids[1]);
      await store.remove(TEACHING, ids);
    }
    for (const { id, pupils } of await assignmentsOf(store, player, "pupil")) {
      for (const pupil of pupils) {
        if (pupil.player === player) await removePupil(store, id, pupil.id);
      }
    }
    await store.clear(ENROLMENTS, [player]);
  },
};

// A pupil's download omits the pairs, since some may not have been played yet.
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
