import { distinctPairs } from "../deal.ts";
import type { Pair } from "../game.ts";
import { defaultOptions } from "../modes.ts";
import type { Plan } from "../new_game.ts";
import type { Options } from "../options.ts";
import { type Random, sample } from "../random.ts";
import type { Choices } from "../setup.ts";
import { type Assignment, CLASS_LIMITS } from "./assignment.ts";
import { hardestPairs, type PairLine } from "./report.ts";
import { splitIntoRounds } from "./rounds.ts";

/** An assignment that has no code yet, and its pairs round by round. */
export interface Planned {
  assignment: Omit<Assignment, "code">;
  rounds: Pair[][];
}

/** What sets a new assignment apart. */
export type Heading = Pick<
  Assignment,
  "id" | "owner" | "title" | "live" | "due" | "createdAt" | "options"
>;

/** Returns the rules of an assignment's rounds. */
export function roundOptions(
  { names: _names, size: _size, animals: _animals, help: _help, ...chosen }: Choices,
): Options {
  const pairs = Math.min(chosen.pairs ?? CLASS_LIMITS.usualRound, CLASS_LIMITS.pairs);
  return { ...defaultOptions("custom"), ...chosen, pairs };
}

/** Draws so many of a deck's pairs, by default as many as an assignment holds, in the deck's order. */
export function drawnFrom(
  deck: readonly Pair[],
  count: number | undefined,
  random: Random,
): Pair[] {
  const drawn = new Set(sample(deck, Math.min(count ?? CLASS_LIMITS.pairs, deck.length), random));
  return deck.filter((pair) => drawn.has(pair));
}

/** Plans an assignment of some pairs, of which there must be at least two. */
export function planned(heading: Heading, pairs: readonly Pair[]): Planned {
  const stage = heading.live ? "waiting" : "running";
  return {
    assignment: { ...heading, total: pairs.length, stage, pupils: [], edits: 0 },
    rounds: splitIntoRounds(pairs, heading.options.pairs),
  };
}

/** Plans a game of the pairs that a pupil mixed up most, if they mixed up any. */
export function mixUpsPlan(
  { options, title }: Assignment,
  lines: PairLine[],
  host: string,
): Plan | undefined {
  const company = lines.flatMap(({ confused }) => confused.map(({ pair }) => pair));
  const mixed = distinctPairs(
    hardestPairs(lines),
    Math.max(options.pairs, CLASS_LIMITS.usualRound),
  );
  const deck = mixed.length >= 2 ? mixed : distinctPairs([...mixed, ...company], 2);
  if (deck.length < 2) return;
  const seats = [{ name: "", player: host }];
  return {
    options: { ...options, pairs: deck.length },
    host,
    deck,
    seats,
    starter: 0,
    title,
    practice: true,
  };
}
