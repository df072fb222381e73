import type { Cell } from "@/decks/list/export.ts";
import { distinctName, isMarked } from "@/features/classes/assignment.ts";
import type { Report } from "@/features/classes/race.ts";
import type { PairLine, PupilLine } from "@/features/classes/report.ts";
import type { SchoolClass } from "@/features/classes/roster.ts";
import type { TermColumn } from "@/features/classes/term.ts";
import type { Pair } from "@/game/game.ts";
import type { Translator } from "@/locales/locales.ts";
import { faceName } from "@/views/parts/face.tsx";

type Row = Cell[];

/** Returns a report in the form of `results.json`. */
export function resultsData(report: Report, t: Translator): object {
  const { race: { title, total }, deck } = report;
  const sides = (pair: Pair) => {
    const [front, back] = sidesOf(pair, deck, t);
    return { front, back };
  };
  const pupils = report.pupils.map((line) => {
    const {
      name,
      state,
      late,
      found,
      turns,
      milliseconds,
      mixups,
      mark = null,
      best = null,
      tries,
    } = line;
    return {
      ...{ name, state, late, found, of: total, turns },
      seconds: secondsIn(milliseconds),
      mixups: mixups.length,
      ...{ mark, best, tries },
      missed: line.missed.map((place) => sidesOf(report.set[place], deck, t)),
    };
  });
  const pairs = report.pairs.map(({ pair, mixups, pupils, confused }) => {
    const confusedWith = confused.map(({ pair, times }) => ({ ...sides(pair), times }));
    return { ...sides(pair), mixups, pupils, confusedWith };
  });
  return { title, pupils, pairs };
}

/** Returns a report's table of pupils, under its heads. */
export function pupilRows({ race: { total }, marked, pupils }: Report, t: Translator): Row[] {
  const heads = (["name", "state", "found", "of", "turns", "seconds", "mixups"] as const)
    .map((head) => t(`classes.heads.${head}`));
  const row = (line: PupilLine): Row => {
    const { name, found, turns, milliseconds, mixups, mark = "", best = "", tries } = line;
    const work = [found, total, turns, secondsIn(milliseconds), mixups.length];
    return [name, stateOf(line, t), ...work, ...marked ? [mark, best, tries] : []];
  };
  const marks = marked ? [t("marks.mark"), t("marks.best"), t("marks.tries")] : [];
  return [[...heads, ...marks], ...pupils.map(row)];
}

/** Returns a class's table of marks: a row for each member, and two columns for each marked assignment. */
export function termRows({ members }: SchoolClass, term: TermColumn[], t: Translator): Row[] {
  const marked = term.filter(({ assignment }) => isMarked(assignment));
  // A gradebook tells its columns apart by their heads.
  const titles: { name: string }[] = [];
  for (const { assignment } of marked) {
    titles.push({ name: distinctName(assignment.title, titles) });
  }
  const heads = titles.flatMap((
    { name },
  ) => [`${name}: ${t("marks.mark")}`, `${name}: ${t("marks.best")}`]);
  const rows = members.map(({ name, schoolId = "" }, at) => {
    const marks = marked.flatMap(({ lines }) => [lines[at].mark ?? "", lines[at].best ?? ""]);
    return [name, { id: schoolId }, ...marks];
  });
  return [[t("classes.heads.name"), t("fields.school-id"), ...heads], ...rows];
}

/** Returns a report's table of pairs, under its heads. */
export function pairRows({ deck, pairs }: Report, t: Translator): Row[] {
  const heads = (["mixups", "pupils", "confused"] as const).map((head) =>
    t(`classes.heads.${head}`)
  );
  const row = (line: PairLine): Row => {
    return [
      ...sidesOf(line.pair, deck, t),
      line.mixups,
      line.pupils,
      confusionsOf(line, deck, t).join("; "),
    ];
  };
  return [[t("fields.front"), t("fields.back"), ...heads], ...pairs.map(row)];
}

/** Says whether a pupil has begun or finished, and whether late. */
export function stateOf({ state, late }: PupilLine, t: Translator): string {
  const said = t(`classes.states.${state}`);
  return late ? t("classes.states.late", { state: said }) : said;
}

/** Names a pair's two sides. */
export function sidesOf(
  [front, back = front]: Pair,
  deck: string,
  t: Translator,
): [string, string] {
  return [faceName(front, deck, t), faceName(back, deck, t)];
}

function confusionsOf({ confused }: PairLine, deck: string, t: Translator): string[] {
  return confused.map(({ pair, times }) =>
    `${[...new Set(sidesOf(pair, deck, t))].join(" = ")} (${times}×)`
  );
}

function secondsIn(milliseconds: number): number {
  return Math.round(milliseconds / 1000);
}
