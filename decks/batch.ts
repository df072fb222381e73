import { asPlayed, isDealable } from "./dealing.ts";
import {
  type Deck,
  type DeckPair,
  type DeckRefusal,
  isBlank,
  MEDIA,
  mediaIn,
  type Side,
  type Sides,
  type SkippedFile,
  turned,
} from "./deck.ts";
import { withinLimits, withPairs } from "./editing.ts";
import type { Package, Source } from "./import/imported.ts";
import { openFile } from "./import/open.ts";
import type { FileRefusal } from "./import/refusal.ts";
import { areReversed, knownLanguage } from "./languages.ts";
import type { Listing } from "./list/fitting.ts";
import type { ListChoices, ListRefusal } from "./list/reading.ts";
import { pairsRead, withList } from "./listing.ts";
import {
  type Medium,
  mediumFromUpload,
  nameFrom,
  type UploadedFile,
  withNumbers,
} from "./media.ts";
import { type Unpacked, unpacked } from "./packing.ts";

/** The text, file and pictures that a form has sent to be imported. Each is optional. */
export interface ImportInput<File = UploadedFile> {
  text?: string;
  file?: File;
  pictures: File[];
  choices: ListChoices;
}

/** Imported pairs that have not yet been added to a deck. */
export interface Batch<M = Medium>
  extends Unpacked<M>, Pick<Package, "title" | "languages" | "listening" | "matchCaptions"> {
  listing?: Listing;
}

/**
 * Imports a text, a file and pictures as pairs. A list with fewer than `least` pairs is refused.
 */
export async function batchOf(input: ImportInput, least: number): Promise<Batch | DeckRefusal> {
  const { text, file, choices } = input;
  const { pictures, skipped } = await picturesIn(input.pictures);
  const parts = [text?.trim(), file, pictures.length].filter(Boolean).length;
  const needed = parts > 1 ? 1 : least;
  const batch = file ? await batchOfFile(file, choices, needed) : nothing();
  const own = batch.listing ? {} : choices;
  const pasted = text?.trim() ? await listingOf({ text }, own, needed) : undefined;
  if (pasted && "refused" in pasted) return pasted;
  // A deck keeps one list for re-reading. If both were sent it keeps the file, which is more often
  // misread.
  const extra = batch.listing && pasted?.reading;
  return {
    ...batch,
    title: batch.title ?? pasted?.reading.title,
    listing: batch.listing ?? pasted,
    pairs: [...batch.pairs, ...extra ? pairsRead(extra) : [], ...twinsOf(pictures)],
    skipped: [...batch.skipped, ...skipped],
    unusable: batch.unusable + (extra?.notes.filter(({ code }) => code === "one-side").length ?? 0),
  };
}

/** Makes a batch for an existing deck from a single pair, from imported pairs, or from both. */
export function batchOfPairs(
  { front, back }: Required<Sides<Medium>>,
  many?: Batch,
): Batch | DeckRefusal {
  const batch = many ?? nothing();
  if (many && isBlank(front) && isBlank(back)) return batch;
  if (isBlank(front)) return { refused: "no-front" };
  return { ...batch, pairs: [...batch.pairs, { front: named(front), back: named(back) }] };
}

/** Converts a package, such as an Anki deck, to a batch. */
export async function batchOfPackage(pack: Package): Promise<Batch> {
  const { title, listening, matchCaptions, languages: { front, back } = {} } = pack;
  const languages = { front: knownLanguage(front), back: knownLanguage(back) };
  return { title, listening, matchCaptions, languages, ...await unpacked(pack) };
}

/** Lists the pictures and sounds that must be stored before a batch goes into a deck. */
export function mediaOf<M>({ pairs }: Pick<Batch<M>, "pairs">): M[] {
  return MEDIA.flatMap((kind) => mediaIn(pairs, kind));
}

/**
 * Adds a batch's pairs to a deck. The pairs of its list replace those in `replaced`. An empty batch
 * is refused. Pairs whose languages are the other way round are turned to fit.
 */
export function withBatch(deck: Deck, batch: Batch, replaced?: DeckPair[]): Deck | DeckRefusal {
  const { listing, skipped, unusable } = batch;
  if (!listing && batch.pairs.length === 0) return whyEmpty(batch);
  const settings = deck.pairs.length > 0 ? {} : batch;
  const {
    languages = deck.languages,
    listening = deck.listening,
    matchCaptions = deck.matchCaptions,
  }: Partial<Batch> = settings;
  const own = matchCaptions ? batch.pairs : batch.pairs.map((pair) => asPlayed(batch, pair));
  const pairs = areReversed(languages, batch.languages) ? own.map(turned) : own;
  const base = { ...deck, languages, listening, matchCaptions, skipped, unusable };
  return withinLimits(withPairs(listing ? withList(base, listing, replaced) : base, pairs));
}

/** Fills a deck that is not yet stored with a batch. */
export function filled(deck: Deck, batch: Batch): Deck | DeckRefusal {
  return withBatch(withNumbers(deck, mediaOf(batch)), batch);
}

/** Returns the deck, or a refusal if no game can be dealt from it. */
export function playable(deck: Deck): Deck | DeckRefusal {
  if (isDealable(deck)) return deck;
  if (deck.pairs.length >= 2) return { refused: "all-alike" };
  const hasPictures = deck.pairs.some(({ front }) => front.picture);
  if (hasPictures) return { refused: "too-few-pictures", skipped: deck.skipped };
  return deck.skipped.length
    ? { refused: "bad-files", skipped: deck.skipped }
    : { refused: "too-few" };
}

/**
 * Parses a list, and refuses one with fewer than `least` pairs. The parsers are loaded on first
 * use.
 */
export async function listingOf(
  source: Source,
  choices: ListChoices,
  least: number,
): Promise<Listing | ListRefusal> {
  const { listingIn } = await import("./list/fitting.ts");
  return listingIn(source, choices, least);
}

async function contentsOf(
  bytes: Uint8Array,
  choices: ListChoices,
  least: number,
): Promise<{ package: Package } | Listing | ListRefusal | FileRefusal> {
  const { sourceOf } = await import("./list/source.ts");
  const opened = await openFile(bytes) ?? { source: sourceOf(bytes) };
  if (!("source" in opened)) return opened;
  return "refused" in opened.source ? opened.source : listingOf(opened.source, choices, least);
}

async function picturesIn(
  files: UploadedFile[],
): Promise<{ pictures: Medium[]; skipped: SkippedFile[] }> {
  const [pictures, skipped]: [Medium[], SkippedFile[]] = [[], []];
  for (const file of files) {
    const made = await mediumFromUpload("picture", file);
    if ("cause" in made) skipped.push({ ...made, name: file.name });
    else if (pictures.every(({ hash }) => hash !== made.hash)) pictures.push(made);
    else skipped.push({ name: file.name, cause: "repeat" });
  }
  return { pictures, skipped };
}

function whyEmpty({ skipped, unusable }: Batch): DeckRefusal {
  if (skipped.length > 0) return { refused: "bad-files", skipped };
  return { refused: unusable > 0 ? "too-few" : "empty" };
}

async function batchOfFile(
  file: UploadedFile,
  choices: ListChoices,
  least: number,
): Promise<Batch> {
  const { name } = file;
  const leftOut = (why: ListRefusal | FileRefusal): Batch => {
    return { ...nothing(), skipped: [{ name, cause: "list", why }] };
  };
  const opened = await contentsOf(await file.bytes!(), choices, least);
  if ("refused" in opened) return leftOut(opened);
  if ("package" in opened) {
    const batch = await batchOfPackage(opened.package);
    const isEmpty = batch.pairs.length === 0 && batch.skipped.length === 0;
    return isEmpty ? leftOut({ refused: "too-few" }) : { ...batch, title: batch.title || name };
  }
  return { ...nothing(), listing: opened, title: opened.reading.title ?? name };
}

function nothing(): Batch {
  return { pairs: [], skipped: [], unusable: 0 };
}

function named(side: Side<Medium>): Side<Medium> {
  return { ...side, name: side.name || (side.picture && nameFrom(side.picture.file)) };
}

// A picture is named after its file, if the file name looks like words and is unique.
function twinsOf(pictures: Medium[]): Sides<Medium>[] {
  const names = pictures.map(({ file }) => nameFrom(file));
  const isShared = (name: string) =>
    names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
  return pictures.map((picture, at) => ({
    front: { picture, name: isShared(names[at]) ? "" : names[at] },
  }));
}
