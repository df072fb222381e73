import type { Report } from "@/features/classes/race.ts";
import type { PairLine, PupilLine } from "@/features/classes/report.ts";
import type { Pair } from "@/game/game.ts";
import type { Translator } from "@/locales/locales.ts";
import { faceName } from "@/views/parts/face.tsx";

type Row = (string | number)[];

/** Returns a report in the form of `results.json`. */
export function resultsData(report: Report, t: Translator): object {
  const { race: { title, total }, deck } = report;
  const sides = (pair: Pair) => {
    const [front, back] = sidesOf(pair, deck, t);
    return { front, back };
  };
  const pupils = report.pupils.map(({ name, state, late, found, turns, milliseconds, mixups }) => {
    return {
      name,
      state,
      late,
      found,
      of: total,
      turns,
      seconds: secondsIn(milliseconds),
      mixups: mixups.length,
    };
  });
  const pairs = report.pairs.map(({ pair, mixups, pupils, confused }) => {
    const confusedWith = confused.map(({ pair, times }) => ({ ...sides(pair), times }));
    return { ...sides(pair), mixups, pupils, confusedWith };
  });
  return { title, pupils, pairs };
}

/** Returns a report's table of pupils, under its heads. */
export function pupilRows({ race: { total }, pupils }: Report, t: Translator): Row[] {
  const heads = (["name", "state", "found", "of", "turns", "seconds", "mixups"] as const)
    .map((head) => t(`classes.heads.${head}`));
  const row = (line: PupilLine): Row => {
    const { name, found, turns, milliseconds, mixups } = line;
    return [name, stateOf(line, t), found, total, turns, secondsIn(milliseconds), mixups.length];
  };
  return [heads, ...pupils.map(row)];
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
