import type { Source } from "@/decks/import/imported.ts";
import type { ListChoices, ListRefusal, Reading } from "./reading.ts";
import { sheetsWithPairs } from "./sheets.ts";
import { compressed, readSource, sheetsIn } from "./source.ts";

/** A list, the choices that it was parsed with, and the result. */
export interface Listing {
  source: Source;
  choices: ListChoices;
  reading: Reading;
}

/** Parses a list, and refuses one that has fewer than `least` pairs or too many overlong sides. */
export function listingIn(
  source: Source,
  choices: ListChoices,
  least: number,
): Listing | ListRefusal {
  const reading = readSource(source, choices, least);
  if ("refused" in reading) return reading;
  // A few long lines are taken for remarks and skipped. If there are many, the list is refused.
  const long = reading.notes.filter(({ code }) => code === "side-too-long");
  if (long.length * 2 >= reading.pairs.length) {
    return { refused: "side-too-long", line: long[0].line };
  }
  return { source: compressed(source), choices, reading };
}

/**
 * Parses each sheet of a source as a list of its own: with the owner's choices where they suit it,
 * and else with none. Those that make no deck are left out.
 */
export function listingsBySheet(source: Source, choices: ListChoices): Listing[] {
  return sheetsWithPairs(sheetsIn(source))
    .map((sheet) => {
      const chosen = listingIn({ sheets: [sheet] }, { ...choices, sheet: undefined }, 2);
      return "refused" in chosen ? listingIn({ sheets: [sheet] }, {}, 2) : chosen;
    })
    .filter((listing): listing is Listing => !("refused" in listing));
}
