import { eraseDeckContents } from "@/features/decks/erasing.ts";
import { areAlike } from "@/game/text.ts";
import { jsonArrayMember, type PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import { type Assignment, type Pupil, unnumbered } from "./assignment.ts";
import { eraseClass } from "./class_jobs.ts";
import { classesOf, readClass } from "./class_records.ts";
import { pupilAtDevice } from "./devices.ts";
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

// On a shared device, only the pupil who played last is erased. The others are detached first, so
// that a second run does not take one of them for that pupil.
async function eraseOwnWork(store: Store, player: string): Promise<void> {
  const joined = await assignmentsOf(store, player, "pupil");
  const here = ({ pupils }: Assignment) => pupils.filter((pupil) => pupil.player === player);
  const latest = joined.some((one) => here(one).length > 1) &&
    await latestPupil(store, joined, player);
  const isOther = ({ name }: Pupil) =>
    latest && !areAlike(unnumbered(name), unnumbered(latest.name));
  const all = joined.toSorted((one, other) => here(one).length - here(other).length)
    .flatMap((assignment) => here(assignment).map((pupil) => ({ id: assignment.id, pupil })));
  for (const { id, pupil } of all) if (isOther(pupil)) await detachPupil(store, id, pupil.id);
  for (const { id, pupil } of all) if (!isOther(pupil)) await removePupil(store, id, pupil.id);
}

async function latestPupil(
  store: Store,
  joined: Assignment[],
  player: string,
): Promise<Pupil | undefined> {
  const current = await Promise.all(joined.map(async (assignment) => {
    const pupil = await pupilAtDevice(store, assignment, { player });
    const { dealtAt = 0, movedAt = 0 } =
      pupil && await progressOf(store, assignment.id, pupil.id) || {};
    return { pupil, activeAt: Math.max(dealtAt, movedAt) };
  }));
  return current.sort((one, other) => other.activeAt - one.activeAt)[0].pupil;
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
  return schoolClass && {
    id,
    title: schoolClass.title,
    members: schoolClass.members.map(({ id, name, schoolId }) => ({ id, name, schoolId })),
  };
}
