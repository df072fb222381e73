import type { Pair } from "@/game/game.ts";
import type { Store } from "@/store/store.ts";
import { type Assignment, isMarked } from "./assignment.ts";
import { type PupilAtDevice, pupilAtDevice } from "./devices.ts";
import { NO_PROGRESS, showsResult, tryInHand } from "./progress.ts";
import { progressOf, roundsOf } from "./records.ts";
import { markOf, type PupilLine, pupilLine } from "./report.ts";

/** What a device may show a pupil of their own work. */
export interface OwnWork extends Pick<PupilLine, "id" | "name" | "animal"> {
  /** The pairs that they have found on the try in hand. */
  found: number;
  /** Their own code, unless they are a member, or someone else may have taken their place. */
  code?: string;
  /** Their line in the report, unless someone else may have taken their place. */
  line?: PupilLine;
  /** The mark of the try in hand and the pairs that it missed, once it is finished. */
  latest?: { mark: number; missed: Pair[] };
}

/** Gathers the work of the pupil whom a request names, if they are at its device. */
export async function ownWork(
  store: Store,
  assignment: Assignment,
  asked: PupilAtDevice,
): Promise<OwnWork | undefined> {
  const pupil = await pupilAtDevice(store, assignment, asked);
  if (!pupil) return;
  const progress = await progressOf(store, assignment.id, pupil.id) ?? NO_PROGRESS;
  const [{ id, name, animal }, { found, missed }] = [pupil, tryInHand(progress)];
  const code = !assignment.class && progress.editsWhenLeft === undefined
    ? assignment.code + id
    : undefined;
  const own = { id, name, animal, found, code };
  if (!showsResult(progress)) return own;
  const line = pupilLine(assignment, pupil, progress);
  if (found < assignment.total || !isMarked(assignment)) return { ...own, line };
  const pairs = (await roundsOf(store, assignment.id)).flat();
  const mark = markOf(missed.length, assignment.total);
  return { ...own, line, latest: { mark, missed: missed.map((place) => pairs[place]) } };
}
