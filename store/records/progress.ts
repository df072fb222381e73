import { isWorthReporting, type Progress, withGame } from "../../game/classes/progress.ts";
import { DAY } from "../../game/days.ts";
import type { Game, Round } from "../../game/game.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEAR } from "../kind.ts";
import type { Store } from "../store.ts";

/** Each pupil's progress, by assignment and pupil; a record apart, so that no pick waits for another. */
export const PROGRESS: Kind<Progress> = { name: "progress", kept: () => YEAR };

/** When each assignment last had news for its projector; written unread, so it conflicts with nothing. */
export const PULSES: Kind<number> = { name: "pulses", kept: () => DAY };

/** Drafts what a move in a round's game adds to its pupil's progress. */
export async function reportMove(
  draft: Draft,
  { assignment, pupil }: Round,
  [before, after]: [Game, Game],
): Promise<void> {
  if (!isWorthReporting(before, after)) return;
  const progress = await draft.read(PROGRESS, [assignment, pupil]);
  if (progress?.games.at(-1) !== after.id) return;
  const reported = withGame(progress, after);
  draft.put(PROGRESS, [assignment, pupil], reported);
  if (reported.edits !== progress.edits) pulse(draft, assignment);
}

/** Drafts the sign that an assignment's projector has news. */
export function pulse(draft: Draft, assignment: string): void {
  draft.put(PULSES, [assignment], draft.now());
}

/** Calls back whenever an assignment may have news, until the returned function is called. */
export function watchAssignment(store: Store, id: string, changed: () => void): () => void {
  return store.watch(PULSES, [id], changed);
}
