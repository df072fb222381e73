import { eraseDeckContents } from "@/features/decks/erasing.ts";
import { readSummary } from "@/features/learning/records.ts";
import { isSameName } from "@/game/text.ts";
import { jsonArrayMember, type PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import { type Assignment, type Pupil, unnumbered } from "./assignment.ts";
import { eraseClass } from "./class_jobs.ts";
import { classesOf, readClass } from "./class_records.ts";
import { detachPupil, eraseAssignment, removePupil } from "./erasing.ts";
import { ownWork } from "./own_work.ts";
import {
  assignmentsOf,
  ENROLMENTS,
  progressOf,
  roundsOf,
  standingOf,
  TEACHING,
} from "./records.ts";
import { pairLines, type PupilLine, pupilLines } from "./report.ts";
import { playerOf } from "./roster.ts";

/** A pupil at a device, with the id of their assignment. */
interface Enrolled {
  id: string;
  pupil: Pupil;
  playedAt: number;
}

/** The classes and assignments that a player has made, and their own work as a pupil. */
export const classData: PersonalData = {
  async *export(store, player) {
    const set = await assignmentsOf(store, player, "teacher");
    yield* jsonArrayMember("assignments", set, (one) => assignmentData(store, one));
    const joined = await assignmentsOf(store, player, "pupil");
    yield* jsonArrayMember("homework", joined, (one) => homeworkData(store, one, player));
    const classes = await classesOf(store, player);
    if (classes.length > 0) {
      yield* jsonArrayMember("classes", classes, ({ id }) => rosterData(store, id));
    }
  },
  async erase(store, player) {
    for (const { id } of await classesOf(store, player)) await eraseClass(store, id);
    for (const { ids } of await store.list(TEACHING, [player])) {
      await eraseAssignment(store, ids[1]);
      // If its creation was interrupted, there is no assignment, but there may be copies of media.
      await eraseDeckContents(store, ids[1]);
      await store.remove(TEACHING, ids);
    }
    await eraseOwnWork(store, player);
    await store.clear(ENROLMENTS, [player]);
  },
};

// Several pupils may have used a device, so only the work under the name of the one who played last
// is erased. The others are detached first, so that a second run does not take one of them for that
// pupil.
async function eraseOwnWork(store: Store, player: string): Promise<void> {
  const here = await pupilsAt(store, player);
  const isOwn = ({ pupil }: Enrolled) =>
    isSameName(unnumbered(pupil.name), unnumbered(here[0].pupil.name));
  for (const one of here) if (!isOwn(one)) await detachPupil(store, one.id, one.pupil.id);
  for (const one of here) if (isOwn(one)) await removePupil(store, one.id, one.pupil.id);
}

// The one who played last comes first, or of two at the same moment the one who joined later.
async function pupilsAt(store: Store, player: string): Promise<Enrolled[]> {
  const here: Enrolled[] = [];
  for (const { id, pupils } of await assignmentsOf(store, player, "pupil")) {
    for (const pupil of pupils.filter((pupil) => pupil.player === player).reverse()) {
      const { dealtAt = 0, movedAt = 0 } = await progressOf(store, id, pupil.id) ?? {};
      here.push({ id, pupil, playedAt: Math.max(dealtAt, movedAt) });
    }
  }
  return here.sort((one, other) => other.playedAt - one.playedAt);
}

async function assignmentData(store: Store, assignment: Assignment): Promise<object> {
  const { id, title, createdAt, due } = assignment;
  const [lines, set] = [
    pupilLines(await standingOf(store, assignment)),
    (await roundsOf(store, id)).flat(),
  ];
  const pupils = lines.map((line) => ({
    ...lineData(line),
    missed: line.missed.map((place) => set[place]),
  }));
  return { title, createdAt, due, class: assignment.class, pupils, pairs: pairLines(set, lines) };
}

// It omits the pairs, since some may not have been played yet, and the others who share the device.
async function homeworkData(store: Store, assignment: Assignment, player: string): Promise<object> {
  const { title, createdAt, due } = assignment;
  const { line, code } = await ownWork(store, assignment, { player }) ?? {};
  return {
    title,
    createdAt,
    due,
    pupils: line ? [{ ...lineData(line), id: code && line.id }] : [],
  };
}

function lineData({ mixups, missed: _, ...line }: PupilLine): object {
  return { ...line, mixups: mixups.length };
}

async function rosterData(store: Store, id: string): Promise<object | undefined> {
  const schoolClass = await readClass(store, id);
  if (!schoolClass) return;
  const members = await Array.fromAsync(
    schoolClass.members,
    async ({ id: member, name, schoolId }) => {
      const learner = playerOf({ class: id, member });
      const learning = await Array.fromAsync(schoolClass.decks ?? [], async (deck) => {
        const { met = 0, known = 0 } = await readSummary(store, learner, deck) ?? {};
        return { deck, met, known };
      });
      return { id: member, name, schoolId, learning };
    },
  );
  return { id, title: schoolClass.title, members };
}
