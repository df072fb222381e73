import { type Deck, type DeckPair, type ListReport, type Sides, turned } from "./deck.ts";
import { contentOf, listSwapped } from "./editing.ts";
import { areReversed } from "./languages.ts";
import type { Listing } from "./list/fitting.ts";
import type { ListChoices, Reading, SkippedLine } from "./list/reading.ts";

/** Merges new choices over the previous ones, and drops the previous ones that no longer apply. */
export function choicesAfter({ choices, reading }: ListReport, chosen: ListChoices): ListChoices {
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined);
  const otherSheet = chosen.sheet !== undefined && `${chosen.sheet}` !== `${choices.sheet}`;
  const otherColumns = chosen.separator !== undefined && chosen.separator !== reading.separator;
  const kept = otherColumns ? { ...choices, front: undefined, back: undefined } : choices;
  return { ...otherSheet ? {} : kept, ...Object.fromEntries(given) };
}

/**
 * Returns those choices for an old text that still apply to a new one, which may be an edit of it.
 */
export function choicesSuiting(text: string, earlier: string, choices: ListChoices): ListChoices {
  const [lines, before] = [text, earlier].map((list) => list.split(/[\r\n]+/).filter(Boolean));
  const known = new Set(before);
  if (!lines.some((line) => known.has(line))) return {};
  return lines[0] === before[0] ? choices : { ...choices, header: undefined };
}

/** Returns the pairs of a reading, which are twins if it has one column. */
export function pairsRead({ pairs, front, back }: Reading): Sides<never>[] {
  return pairs.map(([one, other]) =>
    front === back ? { front: { text: one } } : { front: { text: one }, back: { text: other } }
  );
}

/**
 * Replaces some of a deck's pairs with a list's, or appends the list's. An unchanged pair keeps its
 * id. A list whose languages are the other way round from the deck's is turned to fit, unless the
 * owner has chosen its columns.
 */
export function withList(deck: Deck, listing: Listing, replaced: readonly DeckPair[] = []): Deck {
  const gone = new Set(replaced.map(({ id }) => id));
  const kept = deck.pairs.filter(({ id }) => !gone.has(id));
  const held = new Set(kept.map(contentOf));
  const ids = new Map(replaced.map((pair) => [eitherWay(pair), pair.id]));
  const last = { ...deck.last };
  const { pairs: _pairs, ...reading } = listing.reading;
  const place = deck.pairs.findIndex(({ id }) => gone.has(id));
  // The list with which a deck begins gives it its languages. A later one has to fit them.
  const isAddition = kept.length > 0 && place !== 0;
  const turn = isAddition && listing.choices.front === undefined &&
    areReversed(deck.languages, reading.languages);
  const report = turn ? listSwapped({ ...listing, reading }) : { ...listing, reading };
  const read = pairsRead(listing.reading).map((pair) => turn ? turned(pair) : pair)
    .filter((pair) => !held.has(contentOf(pair)));
  const listed = read.map((pair) => {
    const id = ids.get(eitherWay(pair)) ?? ++last.pair;
    ids.delete(eitherWay(pair));
    return { id, ...pair };
  });
  return {
    ...deck,
    pairs: kept.toSpliced(place < 0 ? kept.length : place, 0, ...listed),
    languages: languagesWith(deck, report.reading, isAddition),
    last,
    list: { ...report, ids: listed.map(({ id }) => id) },
  };
}

/** Returns the name by which a form refers to a skipped line, of which one row may have several. */
export function lineKey({ sheet = "", line, sides }: SkippedLine): string {
  return [line, sheet, ...sides].join("|");
}

/** Stops reporting a skipped line, which the owner has corrected and added. */
export function withLineMended(deck: Deck, key: string): Deck {
  const mended = deck.list?.reading.skipped?.find((line) => lineKey(line) === key);
  if (!deck.list || !mended) return deck;
  const { reading } = deck.list;
  const note = reading.notes.find(({ line, sheet }) =>
    line === mended.line && sheet === mended.sheet
  );
  const notes = reading.notes.filter((other) => other !== note);
  const skipped = reading.skipped?.filter((other) => other !== mended);
  return { ...deck, list: { ...deck.list, reading: { ...reading, notes, skipped } } };
}

function eitherWay({ front, back = front }: Sides): string {
  return JSON.stringify([front.text, back.text].sort());
}

// The sides' languages come from the header's column names, unless the owner has set them or they
// are those of the pairs that the list is added to.
function languagesWith(
  { languages, list }: Deck,
  reading: ListReport["reading"],
  isAddition: boolean,
): Deck["languages"] {
  const guessed = isAddition ? undefined : list?.reading.languages;
  const untouched = languages.front === guessed?.front && languages.back === guessed?.back;
  return untouched && reading.languages ? reading.languages : languages;
}
