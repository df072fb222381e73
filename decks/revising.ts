import { type Batch, type ImportInput, playable, withBatch } from "./batch.ts";
import { type Deck, type DeckPair, type DeckRefusal, MEDIA, mediaIn } from "./deck.ts";
import {
  type DeckSettings,
  type PictureEdit,
  withPicturesEdited,
  withSettings,
  withSidesSwapped,
} from "./editing.ts";
import type { Source } from "./import/imported.ts";
import type { Listing } from "./list/fitting.ts";
import type { ListChoices, ListRefusal } from "./list/reading.ts";
import { choicesAfter, choicesSuiting } from "./listing.ts";

/** All that one form can change in a deck as a whole. */
export interface Revision<File = unknown> {
  /**
   * What to import: a replacement list, more pictures, or new choices for parsing the stored list.
   */
  input: ImportInput<File>;
  settings: DeckSettings;
  pictureEdit: PictureEdit;
  /** Whether the sides are to be the other way round than they first were. */
  swap?: boolean;
  /** Whether the owner says that the list's reading looks right. */
  checked?: boolean;
  /** Whether the owner dismisses the notice of what the last import left out. */
  dismiss?: boolean;
}

/**
 * The parsed input of a revision: the new pairs, and the pairs that they replace. It is computed
 * outside the transaction.
 */
export interface ParsedRevision {
  batch: Batch;
  replaces(pair: DeckPair, deck: Deck): boolean;
}

/** Tells whether a form brings anything new, and not just another way to read the deck's list. */
export function bringsPairs({ text, file, pictures }: ImportInput<unknown>): boolean {
  return text !== undefined || file !== undefined || pictures.length > 0;
}

/** The slow steps of a revision, which the caller runs in a worker. */
export interface Readers<File> {
  batch(input: ImportInput<File>): Promise<Batch | DeckRefusal>;
  list(source: Source, choices: ListChoices): Promise<Listing | ListRefusal>;
}

/**
 * Parses a revision's input or, if it has none, parses the deck's stored list with the new choices.
 */
export async function parseRevision<File>(
  deck: Deck,
  source: Source | undefined,
  input: ImportInput<File>,
  read: Readers<File>,
): Promise<ParsedRevision | DeckRefusal | undefined> {
  const { choices } = input;
  if (bringsPairs(input)) {
    const batch = await read.batch({ ...input, choices: choicesKept(deck, source, input) });
    if ("refused" in batch) return batch;
    return { batch, replaces: (pair) => batch.listing !== undefined && isWordsOnly(pair) };
  }
  if (!deck.list || Object.values(choices).every((choice) => choice === undefined)) return;
  if (!source) return { refused: "list-closed" };
  const listing = await read.list(source, choicesAfter(deck.list, choices));
  if ("refused" in listing) return listing;
  const batch = { listing, pairs: [], skipped: deck.skipped, unusable: deck.unusable };
  const listed = new Set(deck.list.ids);
  return { batch, replaces: ({ id }, now) => listed.has(id) && now.list?.ids !== undefined };
}

/** Applies a revision to a deck, and refuses it if no game could then be dealt. */
export function revised(
  deck: Deck,
  revision: Revision,
  parsed?: ParsedRevision,
): Deck | DeckRefusal {
  const { settings, pictureEdit, swap } = revision;
  const replaced = deck.pairs.filter((pair) => parsed?.replaces(pair, deck));
  const filled = parsed ? withBatch(deck, parsed.batch, replaced) : deck;
  if ("refused" in filled) return filled;
  const edited = withSettings(
    withPicturesEdited(withNoticesAnswered(filled, revision), pictureEdit),
    settings,
  );
  const ordered = swap === !deck.swapped ? withSidesSwapped(edited) : edited;
  return replaced.length + pictureEdit.removed.size > 0 ? playable(ordered) : ordered;
}

function withNoticesAnswered(deck: Deck, { checked, dismiss }: Revision): Deck {
  const list = deck.list &&
    { ...deck.list, ...checked && { checked }, ...dismiss && { dismissed: dismiss } };
  return dismiss ? { ...deck, list, skipped: [], unusable: 0 } : { ...deck, list };
}

function choicesKept(
  deck: Deck,
  source: Source | undefined,
  input: ImportInput<unknown>,
): ListChoices {
  const { text, choices } = input;
  if (!deck.list || !source || !("text" in source) || !text) return choices;
  const kept = choicesSuiting(text, source.text, deck.list.choices);
  return choicesAfter({ ...deck.list, choices: kept }, choices);
}

function isWordsOnly(pair: DeckPair): boolean {
  return MEDIA.every((kind) => mediaIn([pair], kind).length === 0);
}
