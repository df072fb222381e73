import { defaultOptions } from "../../../game/modes.ts";
import { secureRandom } from "../../../host/platform.ts";
import { newPlay, type Play, resumed } from "../plays.ts";

/** One request: a card to pick in a game. */
export interface Step {
  play: Play;
  card: number;
}

/** How many cards a player of Classic remembers, which makes a game of about 60 picks. */
export const CLASSIC_SPAN = 4;

const QUICK_CLASSIC = { ...defaultOptions("classic"), quick: true };

/** Deals a Classic game in which no pick has to wait for a pause. */
export function classicPlay(): Play {
  return newPlay(QUICK_CLASSIC, CLASSIC_SPAN);
}

/** Schedules Classic games at tables that each start in mid-game and deal again when it ends. */
export function classicSteps(picks: number, tables: number): Step[] {
  const picksEach = Math.ceil(picks / tables);
  return inTurn(Array.from({ length: tables }, () => {
    const first = classicPlay();
    const steps = stepsOf(resumed(first, secureRandom(first.picks.length)));
    while (steps.length < picksEach) steps.push(...stepsOf(classicPlay()));
    return steps.slice(0, picksEach);
  }));
}

/** Takes one step from each table in turn, which keeps a game's picks from overlapping. */
export function inTurn(tables: Step[][]): Step[] {
  return tables[0].flatMap((_, index) => tables.map((steps) => steps[index]));
}

/** Returns a play's picks as steps. */
export function stepsOf(play: Play): Step[] {
  return play.picks.map((card) => ({ play, card }));
}

/** Returns each play that the steps belong to, once. */
export function playsIn(steps: Step[]): Play[] {
  return [...new Set(steps.map(({ play }) => play))];
}
