import type { Assignment } from "../../game/classes/assignment.ts";
import type { ClassStanding } from "../../game/classes/report.ts";
import type { Pair } from "../../game/game.ts";
import { withEveryOption } from "../../game/options.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEAR } from "../kind.ts";
import type { Store } from "../store.ts";
import { PROGRESS, pulse } from "./progress.ts";

// An assignment is rewritten as pupils join, and what belongs to it must not expire first.
const OUTLASTING = { kept: (): number => YEAR, grace: YEAR };

/** Assignments, by id. */
export const ASSIGNMENTS: Kind<Assignment> = {
  name: "assignments",
  completed: withEveryOption,
  kept: () => YEAR,
};

/** Each assignment's pairs, round by round. */
export const ROUNDS: Kind<Pair[][]> = { name: "rounds", ...OUTLASTING };

/** The ids of assignments, by their codes. */
export const CLASS_CODES: Kind<string> = { name: "class-codes", ...OUTLASTING };

/** The assignments that each player has set, by player and the assignment's id. */
export const TEACHING: Kind<true> = { name: "teaching", ...OUTLASTING };

/** The pupil who last played at each device, by player and the assignment's id. */
export const ENROLMENTS: Kind<string> = { name: "enrolments", ...OUTLASTING };

/** Reads an assignment, from the store or as part of a change. */
export function readAssignment(from: Store | Draft, id: string): Promise<Assignment | undefined> {
  return from.read(ASSIGNMENTS, [id]);
}

/** Drafts an assignment as it has been changed. */
export function putAssignment(draft: Draft, assignment: Assignment): void {
  draft.put(ASSIGNMENTS, [assignment.id], assignment);
  pulse(draft, assignment.id);
}

/** Reads an assignment's pairs, round by round. */
export async function roundsOf(store: Store, id: string): Promise<Pair[][]> {
  return await store.read(ROUNDS, [id]) ?? [];
}

/** Returns the id of the assignment that has a code. */
export function assignmentWithCode(store: Store, code: string): Promise<string | undefined> {
  return store.read(CLASS_CODES, [code]);
}

/** Reads the progress of all of an assignment's pupils, or of those at one player's device. */
export async function standingOf(
  store: Store,
  assignment: Assignment,
  player?: string,
): Promise<ClassStanding> {
  if (player === undefined) {
    const listed = await store.list(PROGRESS, [assignment.id]);
    return { assignment, progress: new Map(listed.map(({ ids, value }) => [ids[1], value])) };
  }
  const pupils = assignment.pupils.filter((pupil) => pupil.player === player);
  const standing: ClassStanding = { assignment: { ...assignment, pupils }, progress: new Map() };
  for (const { id } of pupils) {
    const progress = await store.read(PROGRESS, [assignment.id, id]);
    if (progress) standing.progress.set(id, progress);
  }
  return standing;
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
