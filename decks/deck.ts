import { distinctPairs } from "../game/deal.ts";
import type { Pair } from "../game/game.ts";
import { tidy } from "../game/text.ts";
import type { ListChoices, ListRefusal, Reading } from "./list/reading.ts";

/** The most characters in a deck's title, and in a picture's caption. */
export const DECK_LIMITS = { title: 80, caption: 80 } as const;

/** A deck read from a list, which keeps the list so that it can be read another way. */
export interface WordDeck {
  kind: "words";
  source: string;
  choices: ListChoices;
  reading: Reading;
}

/** A picture in a deck, whose number never changes. */
export interface Photo {
  number: number;
  caption: string;
}

/** A file of an upload that could not be used, and why. */
export interface SkippedFile {
  name: string;
  cause: "not-a-picture" | "heic" | "too-many-pixels" | "too-large" | "damaged" | "repeat";
}

/** A deck of uploaded pictures. */
export interface PictureDeck {
  kind: "pictures";
  photos: Photo[];
  /** Whether a picture matches its caption, where it has one, instead of its twin. */
  matchCaptions: boolean;
  skipped: SkippedFile[];
}

/** A deck that a player made. */
export type Deck = { id: string; owner: string; title: string } & (WordDeck | PictureDeck);

/** Why a list or some pictures make no deck. */
export type DeckRefusal =
  | ListRefusal
  | { refused: "all-alike" }
  | { refused: "too-few-pictures"; skipped: SkippedFile[] };

/** What a list of decks says about one. */
export interface DeckLabel {
  id: string;
  title: string;
  pairs: number;
}

/** Returns the pairs that a deck deals from. */
export function pairsOf(deck: WordDeck | PictureDeck): Pair[] {
  if (deck.kind === "words") {
    return deck.reading.pairs.map(([front, back]): Pair => {
      return front === back ? [{ text: front }] : [{ text: front }, { text: back }];
    });
  }
  return deck.photos.map(({ number, caption }): Pair => {
    const face = { picture: String(number), text: caption || undefined };
    return deck.matchCaptions && caption ? [face, { text: caption }] : [face];
  });
}

/** Tells whether a deck has two pairs that can be dealt together. */
export function isDealable(deck: WordDeck | PictureDeck): boolean {
  return distinctPairs(pairsOf(deck), 2).length === 2;
}

/** Returns a deck's pictures, of which a word deck has none. */
export function photosOf(deck: Deck): Photo[] {
  return deck.kind === "pictures" ? deck.photos : [];
}

/** Makes a title of a list's first line or its file's name. */
export function titleFrom(guess: string): string {
  const title = tidy(guess.replace(/\.(csv|tsv|txt|json|md)$/i, ""));
  return [...title].slice(0, DECK_LIMITS.title).join("");
}

/** Tells whether a name has the form of an own deck's id, whether or not that deck exists. */
export function isDeckId(name: string): boolean {
  return /^\w{20}$/.test(name);
}
