import { type Assignment, CLASS_LIMITS, type PupilRefusal } from "@/features/classes/assignment.ts";
import { readAssignment } from "@/features/classes/records.ts";
import type { Ctx } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { isBeingErased } from "@/routes/middleware/player.ts";
import { Refusal } from "@/routes/refusal.ts";

/** Loads the assignment in the path, of which anyone may know the title. */
export async function knownAssignment(c: Ctx): Promise<Assignment> {
  const assignment = await readAssignment(c.get("deps").store, idIn(c));
  const isGone = !assignment || await isBeingErased(c, assignment.owner) ||
    await c.get("instance").jobs.isPending("erase-assignment", assignment.id);
  if (isGone) throw new Refusal(404, "problems.noAssignment");
  return assignment;
}

/** Loads the assignment in the path, and refuses with 403 anyone but its maker. */
export async function ownAssignment(c: Ctx): Promise<Assignment> {
  const assignment = await knownAssignment(c);
  requireTeacher(c, assignment);
  return assignment;
}

/** Refuses with 403 anyone but an assignment's maker. */
export function requireTeacher(c: Ctx, { owner }: Assignment): void {
  if (owner !== c.get("player")) throw new Refusal(403, "problems.notTeacher");
}

/**
 * Runs changes to the assignment in the path one at a time. When a whole class joins at once, their
 * commits would otherwise conflict and be retried again and again.
 */
export function oneAtATime<T>(c: Ctx, change: () => Promise<T>): Promise<T> {
  return c.get("instance").assignmentQueue.run(idIn(c), change);
}

/** Returns the refusal of a pupil who cannot join or play. */
export function refusalOfPupil(why: PupilRefusal): Refusal {
  return new Refusal(403, (t) => t(`problems.barred.${why}`, { most: CLASS_LIMITS.pupils }));
}
