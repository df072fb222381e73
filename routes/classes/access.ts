import { type Assignment, CLASS_LIMITS, type PupilRefusal } from "@/features/classes/assignment.ts";
import { readClass } from "@/features/classes/class_records.ts";
import { readAssignment } from "@/features/classes/records.ts";
import { playerOf, RENEWAL_INTERVAL, type SchoolClass } from "@/features/classes/roster.ts";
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
  if (assignment.class) await knownClass(c, assignment.class);
  return assignment;
}

/** Loads a class, by default the one in the path, and renews its records if that is due. */
export async function knownClass(c: Ctx, id: string = idIn(c)): Promise<SchoolClass> {
  const { deps: { store, clock }, instance: { jobs } } = c.var;
  const schoolClass = await readClass(store, id);
  const isGone = !schoolClass || await isBeingErased(c, schoolClass.owner) ||
    await jobs.isPending("erase-class", id);
  if (isGone) throw new Refusal(404, "problems.noClass");
  if (clock.now() >= schoolClass.renewedAt + RENEWAL_INTERVAL) await jobs.start("keep-class", id);
  return schoolClass;
}

/** Loads a class, and refuses with 403 anyone but its teacher. */
export async function ownClass(c: Ctx, id?: string): Promise<SchoolClass> {
  const schoolClass = await knownClass(c, id);
  if (!isTeacher(c, { owner: schoolClass.owner, class: schoolClass.id })) {
    throw new Refusal(403, "problems.notClassTeacher");
  }
  return schoolClass;
}

/**
 * Tells whether a request is from the maker of an assignment or a class. While a member of that class
 * is signed in at the maker's device, it is from the member.
 */
export function isTeacher(
  { var: { player, member } }: Ctx,
  made: Pick<Assignment, "owner" | "class">,
): boolean {
  return made.owner === player && !(member && member.class === made.class);
}

/** Tells whether an assignment is for a class of which no member is signed in at this device. */
export function lacksCard(c: Ctx, assignment: Assignment): boolean {
  return assignment.class !== undefined && c.get("member")?.class !== assignment.class;
}

/** Returns the player under whom a request's pupils work: in a class, that of its member. */
export function pupilsPlayer(c: Ctx, assignment: Assignment): string {
  if (lacksCard(c, assignment)) throw refusalOfPupil("no-card");
  return assignment.class ? playerOf(c.get("member")!) : c.get("player") ?? "nobody";
}

/** Loads the assignment in the path, and refuses with 403 anyone but its maker. */
export async function ownAssignment(c: Ctx): Promise<Assignment> {
  const assignment = await knownAssignment(c);
  requireTeacher(c, assignment);
  return assignment;
}

/** Refuses with 403 anyone but an assignment's maker. */
export function requireTeacher(c: Ctx, assignment: Assignment): void {
  if (!isTeacher(c, assignment)) throw new Refusal(403, "problems.notTeacher");
}

/**
 * Runs changes to the assignment in the path one at a time. When a whole class joins at once, their
 * commits would otherwise conflict and be retried again and again.
 */
export function oneAtATime<T>(c: Ctx, change: () => Promise<T>): Promise<T> {
  return c.get("instance").recordQueue.run(idIn(c), change);
}

/** Returns the refusal of a pupil who cannot join or play. */
export function refusalOfPupil(why: PupilRefusal): Refusal {
  const status = why === "name-taken" || why === "unfinished" ? 422 : 403;
  const field = why === "name-taken" ? "name" : undefined;
  return new Refusal(
    status,
    (t) => t(`problems.barred.${why}`, { most: CLASS_LIMITS.pupils }),
    field,
  );
}
