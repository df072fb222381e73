import type { Plan } from "@/features/games/new_game.ts";
import { distinctPairs } from "@/game/deal.ts";
import type { Pair } from "@/game/game.ts";
import { defaultOptions } from "@/game/modes.ts";
import type { Options } from "@/game/options.ts";
import { type Random, sample } from "@/game/random.ts";
import { type Choices, optionsAmong } from "@/game/setup.ts";
import { type Assignment, CLASS_LIMITS } from "./assignment.ts";
import { hardestPairs, type PairLine } from "./report.ts";
import { splitIntoRounds } from "./rounds.ts";

/** An assignment that has no code yet, and its pairs round by round. */
export interface Planned {
  assignment: Omit<Assignment, "code">;
  rounds: Pair[][];
}

/** The fields of a new assignment that its caller supplies, including its rules. */
export type Heading = Pick<
  Assignment,
  "id" | "owner" | "title" | "live" | "due" | "createdAt" | "options" | "class" | "source"
>;

/** Returns the rules of an assignment's rounds. */
export function roundOptions(choices: Choices): Options {
  const pairs = Math.min(choices.pairs ?? CLASS_LIMITS.usualRound, CLASS_LIMITS.pairs);
  return { ...defaultOptions("custom"), ...optionsAmong(choices), pairs };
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

/** Plans a game of the pairs that a pupil's latest try missed, or else of those that they mixed up most. */
export function mixUpsPlan(
  { options, title }: Assignment,
  lines: PairLine[],
  host: string,
  missed: Pair[] = [],
): Plan | undefined {
  const most = Math.max(options.pairs, CLASS_LIMITS.usualRound);
  const size = Math.max(2, distinctPairs(missed, most).length);
  const deck = missed.length > 0
    ? distinctPairs([...missed, ...lines.map(({ pair }) => pair)], size)
    : mixedUpPairs(lines, most);
  if (deck.length < 2) return;
  const alone = { host, seats: [{ name: "", player: host }], starter: 0 };
  return { options: { ...options, pairs: deck.length }, deck, ...alone, title, practice: true };
}

// A game needs two pairs, so a single pair is joined by one that it was confused with.
function mixedUpPairs(lines: PairLine[], most: number): Pair[] {
  const mixed = distinctPairs(hardestPairs(lines), most);
  const company = lines.flatMap(({ confused }) => confused.map(({ pair }) => pair));
  return mixed.length >= 2 ? mixed : distinctPairs([...mixed, ...company], 2);
}
