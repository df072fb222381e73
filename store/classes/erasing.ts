import { type Pupil, pupilIn } from "../../game/classes/assignment.ts";
import { withoutDeck } from "../../game/leaving.ts";
import { closeAlbum } from "../records/albums.ts";
import {
  ASSIGNMENTS,
  assignmentsOf,
  CLASS_CODES,
  ENROLMENTS,
  putAssignment,
  readAssignment,
  ROUNDS,
  TEACHING,
} from "../records/assignments.ts";
import { DEALT, gamesDealtFrom } from "../records/dealt.ts";
import { changeGame, dropGame, readGame } from "../records/games.ts";
import { PICTURES, SOUNDS } from "../records/media.ts";
import { PROGRESS, pulse } from "../records/progress.ts";
import { remove } from "../removing.ts";
import type { Store } from "../store.ts";
import { leaveDevice } from "./devices.ts";
import { moveToStage } from "./teaching.ts";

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

/** Deletes an assignment with its pupils' names and results, lists last, so that a second try finds what is left. */
export async function eraseAssignment(store: Store, id: string, owner: string): Promise<void> {
  await moveToStage(store, id, "closed");
  const assignment = await readAssignment(store, id);
  await Promise.all(assignment?.pupils.map((pupil) => erasePupil(store, id, pupil)) ?? []);
  await eraseCopies(store, id);
  await remove(store, ROUNDS, [id]);
  if (assignment) await remove(store, CLASS_CODES, [assignment.code]);
  await remove(store, ASSIGNMENTS, [id]);
  await store.change((draft) => pulse(draft, id));
  await remove(store, TEACHING, [owner, id]);
}

/** Deletes the assignments that a player has set, and the pupils at their device from any others. */
export async function eraseClassesOf(store: Store, player: string): Promise<void> {
  for (const { ids } of await store.list(TEACHING, [player])) {
    await eraseAssignment(store, ids[1], player);
  }
  for (const { id, pupils } of await assignmentsOf(store, player, "pupil")) {
    for (const pupil of pupils) if (pupil.player === player) await removePupil(store, id, pupil.id);
  }
  await store.clear(ENROLMENTS, [player]);
}

// Media of another person's deck were copied under the assignment's id, and practice is dealt from them.
async function eraseCopies(store: Store, id: string): Promise<void> {
  for (const gameId of await gamesDealtFrom(store, id)) {
    await changeGame(store, gameId, (game, now) => ({ game: withoutDeck(game, now) }));
  }
  await closeAlbum(store, id);
  await store.clear(PICTURES, [id]);
  await store.clear(SOUNDS, [id]);
  await store.clear(DEALT, [id]);
}

async function erasePupil(store: Store, id: string, pupil: Pupil): Promise<void> {
  await eraseGames(store, id, pupil.id);
  await remove(store, PROGRESS, [id, pupil.id]);
  await remove(store, ENROLMENTS, [pupil.player, id]);
}

async function eraseGames(store: Store, id: string, pupilId: string): Promise<void> {
  for (const gameId of (await store.read(PROGRESS, [id, pupilId]))?.games ?? []) {
    await store.change(async (draft) => {
      const game = await readGame(draft, gameId);
      if (game) dropGame(draft, game);
    });
  }
}
