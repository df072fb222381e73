import { type Deck, emptyDeck, type SkippedFile } from "@/decks/deck.ts";
import type { ListChoices, Reading } from "@/decks/list/reading.ts";
import { pairsRead } from "@/decks/listing.ts";

interface Words {
  kind: "words";
  source: string;
  choices: ListChoices;
  reading: Omit<Reading, "doubts" | "columnNames">;
}

interface Pictures {
  kind: "pictures";
  photos: { number: number; caption: string }[];
  matchCaptions: boolean;
  skipped: SkippedFile[];
}

type DeckOfFormat1 = Pick<Deck, "id" | "owner" | "title"> & (Words | Pictures);

// A removed photo's number may still be in a game, so it must not be given out again.
const MAX_PHOTOS = 100;

/** Turns a deck of format 1, which held words or pictures, into one of pairs. */
export function fromFormat1(old: DeckOfFormat1): Deck {
  const deck = emptyDeck({ id: old.id, owner: old.owner, title: old.title });
  return { ...deck, ...old.kind === "words" ? fromWords(old) : fromPictures(old) };
}

function fromWords({ source, choices, reading: old }: Words): Partial<Deck> {
  const whole: Reading = { ...old, doubts: [], columnNames: [] };
  const pairs = pairsRead(whole).map((pair, at) => ({ id: at + 1, ...pair }));
  const { pairs: _pairs, ...reading } = whole;
  const list = { reading, choices, ids: pairs.map(({ id }) => id), source: { text: source } };
  return { pairs, list, last: { pair: pairs.length, medium: 0 } };
}

function fromPictures({ photos, matchCaptions, skipped }: Pictures): Partial<Deck> {
  const pairs = photos.map(({ number, caption }) => {
    return { id: number, front: { picture: String(number), ...caption && { name: caption } } };
  });
  return { pairs, matchCaptions, skipped, last: { pair: MAX_PHOTOS, medium: MAX_PHOTOS } };
}
