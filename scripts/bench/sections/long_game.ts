import { defaultOptions } from "../../../game/modes.ts";
import { inTurn, stepsOf } from "../load/schedule.ts";
import { FLIPSIDE, type Results, trial, typical } from "../load/trial.ts";
import type { Load } from "../load/wrk.ts";
import { newPlay, type Play, resumed } from "../plays.ts";
import { ms, ratioRow, type Row, whole } from "../report.ts";
import { median } from "../statistics.ts";

type Stage = "early" | "late" | "limit";

const ROUNDS = 3;
const OPTIONS = { ...defaultOptions("custom", 100), quick: true };
const GAMES = 30;
const PICKS_EACH = 20;

// Remembering this many cards, a player needs about 1,000 picks; remembering one, over 6,000.
const SPAN = { usual: 11, hopeless: 1 };

/** Measures the last picks of a 100-pair game against its first. */
export async function longGame(): Promise<Row[]> {
  const [usual, hopeless] = [dealt(SPAN.usual), dealt(SPAN.hopeless)];
  const [early, late] = [loadOf(usual, "first"), loadOf(usual, "last")];
  const warmUp = { warmEarly: loadOf(usual, "first"), warmLate: loadOf(usual, "last") };
  const loads = { ...warmUp, early, late, limit: loadOf(hopeless, "last") };
  const rounds: Results<Stage>[] = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await trial(FLIPSIDE, loads));
  const againstEarly = (stage: Stage): [number, number] => {
    return [typical(rounds, stage, "median"), typical(rounds, "early", "median")];
  };
  const what = `A late pick in a 100-pair game of ${lengthOf(usual)} picks, against an early one`;
  return [
    ratioRow(what, againstEarly("late"), ms, { most: 2 }),
    ratioRow(`The same in a game of ${lengthOf(hopeless)} picks`, againstEarly("limit"), ms),
  ];
}

function dealt(span: number): Play[] {
  return Array.from({ length: GAMES }, () => newPlay(OPTIONS, span));
}

function loadOf(plays: Play[], end: "first" | "last"): Load {
  const tables = plays.map((play) => {
    return stepsOf(resumed(play, end === "first" ? 0 : play.picks.length - PICKS_EACH, PICKS_EACH));
  });
  return { steps: inTurn(tables), connections: 1, seconds: 10 };
}

function lengthOf(plays: Play[]): string {
  return whole(median(plays.map(({ picks }) => picks.length)));
}
