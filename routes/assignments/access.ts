import type { Assignment, Barred } from "../../game/classes/assignment.ts";
import { CLASS_LIMITS } from "../../game/classes/assignment.ts";
import { readAssignment } from "../../store/records/assignments.ts";
import type { Ctx } from "../env.ts";
import { idIn } from "../fields.ts";
import { Refusal } from "../refusal.ts";

/** Loads the assignment in the path, of which anyone may know the title. */
export async function knownAssignment(c: Ctx): Promise<Assignment> {
  const assignment = await readAssignment(c.var.world.store, idIn(c));
  if (!assignment) throw new Refusal(404, "problems.noAssignment");
  return assignment;
}

/** Loads the assignment in the path, and refuses with 403 anyone but its maker. */
export async function ownAssignment(c: Ctx): Promise<Assignment> {
  const assignment = await knownAssignment(c);
  if (assignment.owner !== c.var.player) throw new Refusal(403, "problems.notTeacher");
  return assignment;
}

/** Runs a change to the assignment in the path after those before it, which it would only undo and repeat. */
export function inOrder<T>(c: Ctx, change: () => Promise<T>): Promise<T> {
  return c.var.instance.classLanes.run(idIn(c), change);
}

/** Returns the refusal of a pupil who cannot join or play. */
export function barredRefusal(why: Barred): Refusal {
  return new Refusal(403, (t) => t(`problems.barred.${why}`, { most: CLASS_LIMITS.pupils }));
}
