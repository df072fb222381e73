import type { GameHooks } from "@/features/games/hooks.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { unlistGame } from "@/features/games/unfinished.ts";
import type { Pair } from "@/game/game.ts";
import { withEveryOption } from "@/game/options.ts";
import { isDecided } from "@/game/table.ts";
import { DAY } from "@/lib/days.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEAR } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import type { Assignment } from "./assignment.ts";
import type { Round } from "./game_fields.ts";
import { changesProgress, type Progress, withGame } from "./progress.ts";
import type { ClassStanding } from "./report.ts";
import { CLASS_LIFETIME, RENEWAL_INTERVAL } from "./roster.ts";

// An assignment's expiry moves as pupils join, so the records that belong to it are kept longer.
const OUTLIVES_ASSIGNMENT = { kept: (): number => YEAR, grace: YEAR };

/** Assignments, by id. */
export const ASSIGNMENTS: Kind<Assignment> = {
  name: "assignments",
  completed: withEveryOption,
  kept: (assignment) => assignment.class ? CLASS_LIFETIME + RENEWAL_INTERVAL : YEAR,
};

/** Each assignment's pairs, round by round. */
export const ROUNDS: Kind<Pair[][]> = { name: "rounds", ...OUTLIVES_ASSIGNMENT };

/** The ids of assignments, by their codes. */
export const CLASS_CODES: Kind<string> = {
  name: "class-codes",
  secretIds: true,
  ...OUTLIVES_ASSIGNMENT,
};

/**
 * The assignments that each player has set, by player and the assignment's id. A number is the bytes
 * of the media that one has copied from another person's deck.
 */
export const TEACHING: Kind<true | number> = { name: "teaching", ...OUTLIVES_ASSIGNMENT };

/** Returns the bytes of the media that a teacher's assignments have copied. */
export async function bytesCopiedBy(store: Store, player: string): Promise<number> {
  const listed = await store.list(TEACHING, [player]);
  return listed.reduce((sum, { value }) => sum + (value === true ? 0 : value), 0);
}

/** The pupil who last played at each device, by player and the assignment's id. */
export const ENROLMENTS: Kind<string> = { name: "enrolments", ...OUTLIVES_ASSIGNMENT };

/** Reads an assignment, from the store or as part of a change. */
export function readAssignment(from: Store | Draft, id: string): Promise<Assignment | undefined> {
  return from.read(ASSIGNMENTS, [id]);
}

/** Drafts an assignment as it has been changed. */
export function putAssignment(draft: Draft, assignment: Assignment): void {
  draft.put(ASSIGNMENTS, [assignment.id], assignment);
  signalChange(draft, assignment.id);
}

/** Reads an assignment's pairs, round by round. */
export async function roundsOf(store: Store, id: string): Promise<Pair[][]> {
  return await store.read(ROUNDS, [id]) ?? [];
}

/** Returns the id of the assignment that has a code. */
export function assignmentWithCode(store: Store, code: string): Promise<string | undefined> {
  return store.read(CLASS_CODES, [code]);
}

/** Reads the progress of all of an assignment's pupils. */
export async function standingOf(store: Store, assignment: Assignment): Promise<ClassStanding> {
  const listed = await store.list(PROGRESS, [assignment.id]);
  return { assignment, progress: new Map(listed.map(({ ids, value }) => [ids[1], value])) };
}

/** Reads one pupil's progress, if they have joined. */
export function progressOf(
  from: Store | Draft,
  id: string,
  pupil: string,
): Promise<Progress | undefined> {
  return from.read(PROGRESS, [id, pupil]);
}

/** Returns the id of the pupil who last played an assignment at a player's device. */
export function pupilAt(
  from: Store | Draft,
  player: string,
  id: string,
): Promise<string | undefined> {
  return from.read(ENROLMENTS, [player, id]);
}

/** Lists the assignments that a player has set or joined, the latest first. */
export async function assignmentsOf(
  store: Store,
  player: string | undefined,
  role: "teacher" | "pupil",
): Promise<Assignment[]> {
  const kind: Kind<unknown> = role === "teacher"
    ? TEACHING as Kind<unknown>
    : ENROLMENTS as Kind<unknown>;
  const listed = player ? await store.list(kind, [player]) : [];
  const read = await Promise.all(listed.map(({ ids }) => store.readable(ASSIGNMENTS, [ids[1]])));
  return read.filter((assignment) => assignment !== undefined)
    .sort((one, other) => other.createdAt - one.createdAt);
}

/**
 * Each pupil's progress, by assignment and pupil. Each is a separate record, so that pupils'
 * commits do not conflict.
 */
export const PROGRESS: Kind<Progress> = {
  name: "progress",
  secretIds: true,
  kept: ({ inClass }) => inClass ? CLASS_LIFETIME + RENEWAL_INTERVAL : YEAR,
};

/** Marks the id of a removed pupil's last game for a week, so that they can be told why it is gone. */
export const REMOVED_ROUNDS: Kind<true> = { name: "removed-rounds", kept: () => 7 * DAY };

/** Tells whether a game is gone because its pupil was removed. */
export function wasRemoved(store: Store, game: string): Promise<boolean> {
  return store.has(REMOVED_ROUNDS, [game]);
}

/**
 * When each assignment last changed, for its projector to watch. It is written without being read,
 * so it causes no conflicts.
 */
export const CHANGE_SIGNALS: Kind<number> = { name: "pulses", kept: () => DAY };

/** Reports each move of a round to its pupil's progress, in the same commit. */
export const classHooks: GameHooks = {
  async onChange(draft, before, after) {
    if (!after.round) return;
    await saveProgress(draft, after.round, [before, after]);
    // A round may be closed before it has begun.
    if (isDecided(after)) unlistGame(draft, before.host, after);
  },
};

async function saveProgress(
  draft: Draft,
  { assignment, pupil }: Round,
  [before, after]: [StoredGame, StoredGame],
): Promise<void> {
  if (!changesProgress(before, after)) return;
  const progress = await draft.read(PROGRESS, [assignment, pupil]);
  if (progress?.games.at(-1) !== after.id) return;
  const reported = withGame(progress, after);
  draft.put(PROGRESS, [assignment, pupil], reported);
  if (reported.edits !== progress.edits) signalChange(draft, assignment);
}

/** Drafts the write that wakes an assignment's projector. */
export function signalChange(draft: Draft, assignment: string): void {
  draft.put(CHANGE_SIGNALS, [assignment], draft.now());
}

/** Calls back whenever an assignment may have changed, until the returned function is called. */
export function watchAssignment(store: Store, id: string, changed: () => void): () => void {
  return store.watch(CHANGE_SIGNALS, [id], changed);
}
