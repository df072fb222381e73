import type { Assignment } from "@/features/classes/assignment.ts";
import type { PupilLine } from "@/features/classes/report.ts";
import type { Translator } from "@/locales/locales.ts";

/** Says whether an assignment is homework or a race, and what state it is in. */
export function kindAndState({ live, stage, locked }: Assignment, t: Translator): string {
  const state = stage === "running" && locked ? "locked" : stage;
  return `${t(live ? "classes.kinds.race" : "classes.kinds.homework")} · ${
    t(`classes.stages.${state}`)
  }`;
}

/** Writes a mark as a percentage. */
export function percent(mark: number, t: Translator): string {
  return t("marks.percent", { mark });
}

/** Gives a pupil's first mark, with their best if that is better, or else how far they have come. */
export function markOrState(line: PupilLine, t: Translator): string {
  const { mark, best = 0, state, late } = line;
  const said = mark === undefined
    ? t(`classes.states.${state}`)
    : best > mark
    ? t("marks.andBest", { mark, best })
    : percent(mark, t);
  return late ? t("classes.states.late", { state: said }) : said;
}
