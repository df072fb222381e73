import type { Draft } from "@/store/draft.ts";
import type { Store } from "@/store/store.ts";
import { type Assignment, formNameOf, type Pupil } from "./assignment.ts";
import type { Progress } from "./progress.ts";
import { ENROLMENTS, PROGRESS, progressOf, pupilAt, readAssignment } from "./records.ts";

/** A pupil as a request names them: by their device, and by their id or its `formNameOf` unless they are its current one. */
export interface PupilAtDevice {
  player: string;
  pupil?: string;
}

/** Finds the pupil whom a request names, if they are at its device. */
export async function pupilAtDevice(
  from: Store | Draft,
  assignment: Assignment,
  { player, pupil: named }: PupilAtDevice,
): Promise<Pupil | undefined> {
  const wanted = named ?? await pupilAt(from, player, assignment.id);
  return assignment.pupils.find(({ id, player: at }) =>
    at === player && (id === wanted || formNameOf(id) === wanted)
  );
}

/** Makes a pupil the current one on a shared device. */
export function handOver(store: Store, id: string, asked: PupilAtDevice): Promise<void> {
  return store.change(async (draft) => {
    const assignment = await readAssignment(draft, id);
    const pupil = assignment && await pupilAtDevice(draft, assignment, asked);
    if (pupil) await makeCurrent(draft, id, pupil);
  });
}

/**
 * Drafts a pupil as the current one at their device. If that was another pupil, anyone may be in
 * front of it, so both are marked as having left: see `showsResult`.
 */
export async function makeCurrent(draft: Draft, id: string, pupil: Pupil): Promise<void> {
  const before = await pupilAt(draft, pupil.player, id);
  draft.put(ENROLMENTS, [pupil.player, id], pupil.id);
  if (!before || before === pupil.id) return;
  await markLeft(draft, id, before, ({ edits }) => edits);
  await markLeft(draft, id, pupil.id, ({ editsWhenLeft, edits }) => editsWhenLeft ?? edits);
}

/** Drafts the end of that mark, for a pupil who has proved who they are by their own code. */
export function markPresent(draft: Draft, id: string, pupil: Pupil): Promise<void> {
  return markLeft(draft, id, pupil.id, () => undefined);
}

/**
 * Drafts the change after a pupil leaves a device: another pupil on it becomes current, or its
 * enrolment is removed.
 */
export async function leaveDevice(
  draft: Draft,
  id: string,
  gone: Pupil,
  staying: readonly Pupil[],
): Promise<void> {
  if (await pupilAt(draft, gone.player, id) !== gone.id) return;
  const next = staying.findLast(({ player }) => player === gone.player);
  if (next) draft.put(ENROLMENTS, [gone.player, id], next.id);
  else draft.remove(ENROLMENTS, [gone.player, id]);
}

async function markLeft(
  draft: Draft,
  id: string,
  pupil: string,
  editsWhenLeft: (progress: Progress) => number | undefined,
): Promise<void> {
  const progress = await progressOf(draft, id, pupil);
  if (progress) {
    draft.put(PROGRESS, [id, pupil], { ...progress, editsWhenLeft: editsWhenLeft(progress) });
  }
}
