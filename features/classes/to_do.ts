import type { Store } from "@/store/store.ts";
import type { Assignment } from "./assignment.ts";
import { readClass } from "./class_records.ts";
import { pupilAtDevice } from "./devices.ts";
import { assignmentsOf, progressOf } from "./records.ts";
import { pupilLine } from "./report.ts";
import { type CardHolder, memberIn } from "./roster.ts";
import { type MemberWork, workOf } from "./term.ts";

/** Returns the work that is open and unfinished: a race first, then homework by its date. */
export function stillToDo(work: MemberWork[]): MemberWork[] {
  const urgency = ({ assignment: { live, due = Number.MAX_SAFE_INTEGER } }: MemberWork) =>
    live ? 0 : due;
  return work.filter(canBeDone).sort((one, other) => urgency(one) - urgency(other));
}

// A lock keeps out those who have not begun.
function canBeDone({ assignment: { stage, locked }, line: { state } }: MemberWork): boolean {
  return stage !== "closed" && state !== "finished" && !(locked && state === "absent");
}

/** Returns the most urgent assignment of a member who is signed in, or else of a device's pupil. */
export async function mostUrgentFor(
  store: Store,
  player: string | undefined,
  holder: CardHolder | undefined,
): Promise<Assignment | undefined> {
  const work = holder
    ? await workInClass(store, holder)
    : player
    ? await workAtDevice(store, player)
    : [];
  return stillToDo(work)[0]?.assignment;
}

async function workInClass(store: Store, holder: CardHolder): Promise<MemberWork[]> {
  const schoolClass = await readClass(store, holder.class);
  const member = schoolClass && memberIn(schoolClass, holder.member);
  return member ? workOf(store, schoolClass, member) : [];
}

async function workAtDevice(store: Store, player: string): Promise<MemberWork[]> {
  const joined = await assignmentsOf(store, player, "pupil");
  const work = await Promise.all(joined.map(async (assignment) => {
    const pupil = await pupilAtDevice(store, assignment, { player });
    if (!pupil) return [];
    const progress = await progressOf(store, assignment.id, pupil.id);
    return [{ assignment, line: pupilLine(assignment, pupil, progress) }];
  }));
  return work.flat();
}
