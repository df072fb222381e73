import { eraseDeckContents, numberedPair } from "@/features/decks/erasing.ts";
import { dropGame, readGame } from "@/features/games/records.ts";
import { dayOf } from "@/lib/days.ts";
import type { Store } from "@/store/store.ts";
import { type Assignment, type Pupil, pupilIn, withPupil } from "./assignment.ts";
import { changeAssignments } from "./class_records.ts";
import { leaveDevice } from "./devices.ts";
import {
  ASSIGNMENTS,
  CLASS_CODES,
  ENROLMENTS,
  PROGRESS,
  putAssignment,
  readAssignment,
  REMOVED_ROUNDS,
  ROUNDS,
  signalChange,
  TEACHING,
} from "./records.ts";
import { moveToStage } from "./teaching.ts";

const NO_DEVICE = "no-device";

/** Deletes a pupil's name, games and results, if they are still there. */
export async function removePupil(store: Store, id: string, pupilId: string): Promise<void> {
  await eraseGames(store, id, pupilId);
  await store.change(async (draft) => {
    const assignment = await readAssignment(draft, id);
    const removed = assignment && pupilIn(assignment, pupilId);
    if (!removed) return;
    const progress = await draft.read(PROGRESS, [id, pupilId]);
    const latest = progress && await readGame(draft, progress.games.at(-1)!);
    if (latest) dropGame(draft, latest);
    if (progress) draft.put(REMOVED_ROUNDS, [progress.games.at(-1)!], true);
    draft.remove(PROGRESS, [id, pupilId]);
    const pupils = assignment.pupils.filter((pupil) => pupil.id !== pupilId);
    await leaveDevice(draft, id, removed, pupils);
    putAssignment(draft, {
      ...assignment,
      pupils,
      edits: assignment.edits + (progress?.edits ?? 0) + 1,
    });
  });
}

/**
 * Takes a pupil off a device whose data is being deleted by someone else. Their games go, and their
 * results stay, with their own code to carry on by.
 */
export async function detachPupil(store: Store, id: string, pupilId: string): Promise<void> {
  await eraseGames(store, id, pupilId);
  await store.change(async (draft) => {
    const assignment = await readAssignment(draft, id);
    const pupil = assignment && pupilIn(assignment, pupilId);
    if (pupil) putAssignment(draft, withPupil(assignment, { ...pupil, player: NO_DEVICE }));
  });
}

/**
 * Deletes an assignment with its pupils' names and results. The assignment itself goes last, so that
 * a second run finds what an interrupted one has left.
 */
export async function eraseAssignment(store: Store, id: string): Promise<void> {
  await moveToStage(store, id, "closed");
  const assignment = await readAssignment(store, id);
  if (!assignment) return;
  await Promise.all(assignment.pupils.map((pupil) => erasePupil(store, assignment, pupil)));
  // The media of another person's deck were copied under the assignment's id.
  await eraseDeckContents(store, id);
  await store.remove(ROUNDS, [id]);
  await store.remove(CLASS_CODES, [assignment.code]);
  await store.change(async (draft) => {
    // It is read first, so that KV frees the parts of a long record at once.
    await readAssignment(draft, id);
    if (assignment.class) {
      await changeAssignments(
        draft,
        assignment.class,
        (set) => set.filter((other) => other !== id),
      );
    }
    draft.remove(ASSIGNMENTS, [id]);
    draft.remove(TEACHING, [assignment.owner, id]);
    signalChange(draft, id);
  });
}

/**
 * Closes an assignment whose deck has been taken down, and puts numbers in the place of its pairs. The
 * pupils' marks stay. A title that repeats the deck's is replaced by the day on which it was set.
 */
export async function erasePairsOf(store: Store, id: string, deckTitle?: string): Promise<void> {
  await moveToStage(store, id, "closed");
  await eraseDeckContents(store, id);
  await store.change(async (draft) => {
    const [assignment, rounds = []] = [
      await readAssignment(draft, id),
      await draft.read(ROUNDS, [id]),
    ];
    if (!assignment) return;
    let place = 0;
    draft.put(ROUNDS, [id], rounds.map((pairs) => pairs.map(() => numberedPair(place++))));
    const isOwnTitle = deckTitle !== undefined && !assignment.title.includes(deckTitle);
    const title = isOwnTitle ? assignment.title : dayOf(assignment.createdAt);
    putAssignment(draft, { ...assignment, title, takenDown: true, edits: assignment.edits + 1 });
    draft.put(TEACHING, [assignment.owner, id], true);
  });
}

// With no class, a practice game names nobody and belongs to its device, so it is left to expire.
async function erasePupil(store: Store, assignment: Assignment, pupil: Pupil): Promise<void> {
  const { id } = assignment;
  await eraseGames(store, id, pupil.id, assignment.class !== undefined);
  await store.remove(PROGRESS, [id, pupil.id]);
  await store.remove(ENROLMENTS, [pupil.player, id]);
}

async function eraseGames(
  store: Store,
  id: string,
  pupilId: string,
  withPractice: boolean = true,
): Promise<void> {
  const { games = [], practice = [] } = await store.read(PROGRESS, [id, pupilId]) ?? {};
  for (const gameId of [...games, ...withPractice ? practice : []]) {
    await store.change(async (draft) => {
      const game = await readGame(draft, gameId);
      if (game) dropGame(draft, game);
    });
  }
}
