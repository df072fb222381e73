import { tidyName } from "@/game/text.ts";
import type { Source } from "./import/imported.ts";
import type { FileRefusal } from "./import/refusal.ts";
import type { ListChoices, ListRefusal, Reading } from "./list/reading.ts";

/** The most characters in a deck's title and in a picture's name, and the most of each medium. */
export const DECK_LIMITS = { title: 80, caption: 80, picture: 200, sound: 200 } as const;

/** The two sides of a pair. */
export const SIDES = ["front", "back"] as const;

/** The name of one side of a pair. */
export type SideName = typeof SIDES[number];

/** What a side may hold besides text. */
export const MEDIA = ["picture", "sound"] as const;

/** A picture or a sound. */
export type MediumKind = typeof MEDIA[number];

/** One side of a pair, whose media are named by their numbers once they are in a deck. */
export interface Side<Medium = string> {
  text?: string;
  picture?: Medium;
  /** What the picture is called aloud, which is never shown. */
  name?: string;
  sound?: Medium;
}

/** Two sides that match; with no back, a pair is twins. */
export interface Sides<Medium = string> {
  front: Side<Medium>;
  back?: Side<Medium>;
}

/** A pair in a deck, whose id never changes and is never used again. */
export type DeckPair = Sides & { id: number };

/** Why a file makes no picture, sound or list. */
export type FileFault =
  | { cause: "not-a-picture" | "heic" | "too-many-pixels" | "too-large" | "damaged" | "repeat" }
  | { cause: "not-a-sound" | "sound-too-long" | "sound-too-large" | "sound-damaged" | "too-many" }
  | { cause: "list"; why: ListRefusal | FileRefusal };

/** A file of an upload that could not be used, and why. */
export type SkippedFile = FileFault & { name: string };

/** How the list that was last imported was read. */
export interface ListReport {
  reading: Omit<Reading, "pairs">;
  choices: ListChoices;
  /**
   * The ids of the pairs that it produced. Removed once one of them is edited, after which the list
   * cannot be re-read.
   */
  ids?: number[];
  /** Set once the owner has said that the reading looks right. */
  checked?: true;
  /** Set once the owner has dismissed the notice of its skipped lines. */
  dismissed?: true;
  /** The list itself, until the store moves it to a record of its own. */
  source?: Source;
}

/** What was last done to a deck, which its owner is told until they next change it. */
export type DeckNotice =
  | { about: "copy"; of: string }
  /** It keeps the pair and its place in the list, so that the removal can be undone. */
  | { about: "removal"; pair: DeckPair; place: number };

/** A set of pairs: someone's own, or one of the library's, which has no owner. */
export interface Deck {
  id: string;
  owner: string;
  title: string;
  pairs: DeckPair[];
  languages: Partial<Record<SideName, string>>;
  /** The side that is spoken in place of being shown. */
  listening?: SideName;
  /** Whether a picture with a name and no back matches that name, instead of its twin. */
  matchCaptions: boolean;
  /** Set while the sides are swapped, so that submitting the form twice does not swap them back. */
  swapped?: boolean;
  /** The number of each picture and sound by its hash, so that none is stored twice. */
  media: Record<string, string>;
  /** The highest id of a pair, and the highest number of a medium, that has been given out. */
  last: { pair: number; medium: number };
  /** The language in which a library deck names its pictures on cards of their own. */
  words?: string;
  /** The language of the names that a library deck has on its fronts, in place of its pictures. */
  frontWords?: string;
  list?: ListReport;
  notice?: DeckNotice;
  /** The files that the last upload left out. */
  skipped: SkippedFile[];
  /**
   * How many entries of the last upload made no pair, not counting those in the notes of `list`.
   */
  unusable: number;
}

/** Why a deck cannot be created or changed as requested. */
export type DeckRefusal =
  | ListRefusal
  | {
    refused: "all-alike" | "no-front" | "list-closed" | "no-pair" | "too-few-decks" | "one-sheet";
  }
  | { refused: "too-many-media"; kind: MediumKind }
  | { refused: "too-few-pictures" | "bad-files"; skipped: SkippedFile[] };

/** What a list of decks says about one. */
export interface DeckLabel {
  id: string;
  title: string;
  pairs: number;
  /** The sides of one short pair. Absent if it has none, or if an earlier release stored the deck. */
  cover?: Side[];
  /** When it was made or last changed. Absent if an earlier release stored the deck. */
  changedAt?: number;
}

/** Sorts a list of decks so that those made or changed last come first. */
export function latestFirst(decks: DeckLabel[]): DeckLabel[] {
  return decks.toSorted((one, other) => (other.changedAt ?? 0) - (one.changedAt ?? 0));
}

/** Returns a deck with no pairs. */
export function emptyDeck(names: Pick<Deck, "id" | "owner" | "title">): Deck {
  const nothing = { pairs: [], languages: {}, media: {}, skipped: [], unusable: 0 };
  return { ...names, ...nothing, matchCaptions: false, last: { pair: 0, medium: 0 } };
}

/** Lists the pictures or the sounds that some pairs use, each once. */
export function mediaIn<Medium>(pairs: readonly Sides<Medium>[], kind: MediumKind): Medium[] {
  const used = pairs.flatMap(({ front, back }) => [front[kind], back?.[kind]]);
  return [...new Set(used)].filter((medium) => medium !== undefined);
}

/** Maps both sides of each pair through a function. A pair with no back still has none. */
export function mapSides<From, To>(
  pairs: readonly Sides<From>[],
  made: (side: Side<From>) => Side<To>,
): Sides<To>[] {
  return pairs.map(({ front, back }) => ({ front: made(front), back: back && made(back) }));
}

/** Returns a pair with its sides the other way round. Twins stay as they are. */
export function turned<Pair extends Sides<unknown>>(pair: Pair): Pair {
  return pair.back ? { ...pair, front: pair.back, back: pair.front } : pair;
}

/** Tells whether a deck has so many pairs that processing them all would block other requests. */
export function isLong({ pairs }: Deck): boolean {
  return pairs.length > 200;
}

/** Tells whether a side has nothing to show or to play. */
export function isBlank({ text, picture, sound }: Side<unknown>): boolean {
  return !text && !picture && !sound;
}

/** Makes a title of a list's first line or its file's name. */
export function titleFrom(guess: string): string {
  const extension = /\.(csv|tsv|txt|json|md|xlsx|ods|odt|docx|apkg|colpkg|h5p|zip)$/i;
  return [...tidyName(guess.replace(extension, ""))].slice(0, DECK_LIMITS.title).join("");
}

/** Tells whether a name has the form of an own deck's id, whether or not that deck exists. */
export function isDeckId(name: string): boolean {
  return /^\w{20}$/.test(name);
}
