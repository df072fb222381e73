import { keyOf, tooFew } from "./pairs.ts";
import type { Answer, Doubt, ListChoices, ListRefusal, Reading } from "./reading.ts";

const SAMPLE = 3;

/** The possible values of one guess, the chosen one first. A certain guess has only one. */
export interface Guess {
  about: Doubt["about"];
  options: Pick<Answer, "choices" | "label">[];
}

/** One reading of a source, with the guesses that led to it. */
export interface Attempt {
  reading: Omit<Reading, "doubts">;
  guesses: Guess[];
}

/** Parses one source with the given choices. */
export type ListReader = (choices: ListChoices) => Attempt | ListRefusal;
type Pair = [string, string];

/**
 * Parses a source, and adds a doubt (a question to the owner) for each guess whose alternatives
 * give different pairs.
 */
export function withDoubts(
  read: ListReader,
  choices: ListChoices,
  least: number,
): Reading | ListRefusal {
  const attempt = read(choices);
  if ("refused" in attempt) return attempt;
  if (attempt.reading.pairs.length < least) return tooFew(attempt.reading.notes);
  const pairsBy = (more: ListChoices): Pair[] | undefined => {
    const other = read({ ...choices, ...more });
    return "refused" in other || other.reading.pairs.length < least
      ? undefined
      : other.reading.pairs;
  };
  const doubts = attempt.guesses.filter(({ options }) => options.length > 1)
    .map((guess) => ({
      about: guess.about,
      answers: answers(guess, attempt.reading.pairs, pairsBy),
    }))
    .filter(({ answers }) => answers.length > 1);
  return { ...attempt.reading, doubts };
}

function answers(
  { options }: Guess,
  chosen: Pair[],
  pairsBy: (choices: ListChoices) => Pair[] | undefined,
): Answer[] {
  const read = options.flatMap((option, index) => {
    const pairs = index === 0 ? chosen : pairsBy(option.choices);
    return pairs ? [{ option, pairs, keys: new Set(pairs.map(keyOf)) }] : [];
  });
  const distinct = read.filter(({ keys }, index) =>
    !read.slice(0, index).some((other) =>
      other.keys.size === keys.size && other.keys.isSubsetOf(keys)
    )
  );
  const readings = Map.groupBy(distinct.flatMap(({ keys }) => [...keys]), (key) => key);
  return distinct.map(({ option, pairs }, index) => ({
    ...option,
    sample: telling(pairs, readings),
    chosen: index === 0,
  }));
}

// The best samples are the pairs that appear in the fewest alternatives.
function telling(pairs: Pair[], readings: Map<string, unknown[]>): Pair[] {
  const sharers = Map.groupBy(pairs, (pair) => readings.get(keyOf(pair))!.length);
  return [...sharers].sort(([a], [b]) => a - b).flatMap(([, pairs]) => pairs).slice(0, SAMPLE);
}
