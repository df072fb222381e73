import type { Source } from "@/decks/import/imported.ts";
import type { ListChoices, ListRefusal, Reading } from "./reading.ts";
import { compressed, readSource } from "./source.ts";

/** A list, and what was read in it by which choices. */
export interface Listing {
  source: Source;
  choices: ListChoices;
  reading: Reading;
}

/** Reads a list that must hold at least so many pairs, and be fit for cards as a whole. */
export function listingIn(
  source: Source,
  choices: ListChoices,
  least: number,
): Listing | ListRefusal {
  const reading = readSource(source, choices, least);
  if ("refused" in reading) return reading;
  // A few long lines are remarks among the pairs; where many are, the list as a whole is unfit.
  const long = reading.notes.filter(({ code }) => code === "side-too-long");
  if (long.length * 2 >= reading.pairs.length) {
    return { refused: "side-too-long", line: long[0].line };
  }
  return { source: compressed(source), choices, reading };
}
