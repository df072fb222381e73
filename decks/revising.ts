import { listingOf } from "./apart/reading.ts";
import { type Batch, batchOf, type Brought, playable, withBatch } from "./batch.ts";
import { type Deck, type DeckPair, type DeckRefusal, MEDIA, mediaIn } from "./deck.ts";
import {
  type DeckSettings,
  type PictureEdit,
  withPicturesEdited,
  withSettings,
  withSidesSwapped,
} from "./editing.ts";
import type { Source } from "./import/imported.ts";
import type { ListChoices } from "./list/reading.ts";
import { choicesAfter, choicesSuiting } from "./listing.ts";

/** All that one form can change in a deck as a whole. */
export interface Revision {
  /** A list in the place of the deck's words, more pictures, or just another way to read its list. */
  brought: Brought;
  settings: DeckSettings;
  pictureEdit: PictureEdit;
  /** Whether the sides are to be the other way round than they first were. */
  swap?: boolean;
}

/** The slow part of a revision, done once: the pairs that come in, and which they replace. */
export interface Intake {
  batch: Batch;
  replaces(pair: DeckPair, deck: Deck): boolean;
}

/** Tells whether a form brings anything new, and not just another way to read the deck's list. */
export function bringsPairs({ text, file, pictures, skipped }: Brought): boolean {
  return text !== undefined || file !== undefined || pictures.length + skipped.length > 0;
}

/** Reads what a revision brings, or else the deck's own list in the way that it asks for. */
export async function intakeOf(
  deck: Deck,
  source: Source | undefined,
  brought: Brought,
): Promise<Intake | DeckRefusal | undefined> {
  const { choices } = brought;
  if (bringsPairs(brought)) {
    const batch = await batchOf({ ...brought, choices: choicesKept(deck, source, brought) }, 2);
    if ("refused" in batch) return batch;
    return { batch, replaces: (pair) => batch.listing !== undefined && isWordsOnly(pair) };
  }
  if (!deck.list || Object.values(choices).every((choice) => choice === undefined)) return;
  if (!source) return { refused: "list-closed" };
  const listing = await listingOf(source, choicesAfter(deck.list, choices), 1);
  if ("refused" in listing) return listing;
  const batch = { listing, pairs: [], skipped: deck.skipped, unusable: deck.unusable };
  const read = new Set(deck.list.ids);
  return { batch, replaces: ({ id }, now) => read.has(id) && now.list?.ids !== undefined };
}

/** Applies a revision to a deck as it now stands, unless that would leave no game in it. */
export function revised(deck: Deck, revision: Revision, intake?: Intake): Deck | DeckRefusal {
  const { settings, pictureEdit, swap } = revision;
  const replaced = deck.pairs.filter((pair) => intake?.replaces(pair, deck));
  const filled = intake ? withBatch(deck, intake.batch, replaced) : deck;
  if ("refused" in filled) return filled;
  const edited = withSettings(withPicturesEdited(filled, pictureEdit), settings);
  const turned = swap === !deck.swapped ? withSidesSwapped(edited) : edited;
  return replaced.length + pictureEdit.removed.size > 0 ? playable(turned) : turned;
}

function choicesKept(deck: Deck, source: Source | undefined, brought: Brought): ListChoices {
  const { text, choices } = brought;
  if (!deck.list || !source || !("text" in source) || !text) return choices;
  const kept = choicesSuiting(text, source.text, deck.list.choices);
  return choicesAfter({ ...deck.list, choices: kept }, choices);
}

function isWordsOnly(pair: DeckPair): boolean {
  return MEDIA.every((kind) => mediaIn([pair], kind).length === 0);
}
