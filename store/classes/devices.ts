import type { Pupil } from "../../game/classes/assignment.ts";
import type { Draft } from "../draft.ts";
import { ENROLMENTS, pupilAt } from "../records/assignments.ts";

/** Drafts that a device whose pupil has gone passes to another who shares it, or leaves the assignment. */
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
