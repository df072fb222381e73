import { shownBy } from "./html.ts";
import type { Package, PackedSide } from "./imported.ts";
import { defined, fieldsOf, itemsOf, stringOf } from "./json_values.ts";
import { type Media, pairsFrom, zippedMedia } from "./packed.ts";
import { Refused } from "./refusal.ts";
import type { Zip } from "./zip.ts";

type Pair = Package["pairs"][number];

/** One card of some content, with the way to read it. */
type Entry = (media: Media) => Pair;

// For each kind of content that can be read, the field that lists its cards and their reader.
const LIBRARIES = new Map<unknown, [field: string, read: (card: unknown, media: Media) => Pair]>([
  ["H5P.MemoryGame", ["cards", pairOf]],
  ["H5P.Dialogcards", ["dialogs", flashcardOf]],
  ["H5P.Flashcards", ["cards", flashcardOf]],
]);

const MAX_DEPTH = 20;

/** The cards of an H5P file's memory games and flashcards, also those inside a column or a book. */
export async function h5pPackage(zip: Zip): Promise<Package> {
  const about = fieldsOf(zip.has("h5p.json") ? await zip.json("h5p.json") : {});
  const params = await zip.json("content/content.json");
  const entries = entriesIn({ library: about.mainLibrary || "H5P.MemoryGame", params }, MAX_DEPTH);
  if (!entries.length) throw new Refused("other-h5p");
  const media = zippedMedia(zip);
  const pairs = pairsFrom(entries, (entry) => entry((path) => media(`content/${path}`)));
  return defined({ title: wordsOf(about.title), ...pairs });
}

/** The cards of a memory game's content.json, as their descriptions; other JSON gives nothing. */
export function h5pContent(content: unknown): Package | undefined {
  const cards = itemsOf(fieldsOf(content).cards);
  const isGame = cards.some((card) => pathOf(fieldsOf(card).image)) &&
    cards.every((card) => !("answer" in fieldsOf(card) || "back" in fieldsOf(card)));
  return isGame ? pairsFrom(cards, (card) => pairOf(card, () => undefined)) : undefined;
}

function entriesIn(value: unknown, depth: number): Entry[] {
  const fields = fieldsOf(value);
  const [list, read] = LIBRARIES.get(stringOf(fields.library)?.split(" ")[0]) ?? [];
  if (list && read) {
    return itemsOf(fieldsOf(fields.params)[list]).map((card) => (media) => read(card, media));
  }
  return depth ? Object.values(fields).flatMap((inner) => entriesIn(inner, depth - 1)) : [];
}

function flashcardOf(card: unknown, media: Media): Pair {
  const { text, answer, image, imageAltText, audio } = fieldsOf(card);
  const front = sideOf(image, imageAltText, audio, media);
  return {
    front: defined({ ...front, text: wordsOf(text) ?? front.text }),
    back: defined({ text: wordsOf(answer) }),
  };
}

function pairOf(card: unknown, media: Media): Pair {
  // In early versions of H5P, a card was just its picture.
  const { image = card, imageAlt, audio, match, matchAlt, matchAudio } = fieldsOf(card);
  const front = sideOf(image, imageAlt, audio, media);
  if (pathOf(match)) return { front, back: sideOf(match, matchAlt, matchAudio, media) };
  const sound = media(pathOf(itemsOf(matchAudio)[0]));
  return sound ? { front, back: { sound } } : { front };
}

function sideOf(image: unknown, alt: unknown, audio: unknown, media: Media): PackedSide {
  const [picture, words] = [media(pathOf(image)), wordsOf(alt)];
  const sound = media(pathOf(itemsOf(audio)[0]));
  return defined(picture ? { picture, name: words, sound } : { text: words, sound });
}

function pathOf(file: unknown): string | undefined {
  return stringOf(fieldsOf(file).path)?.replace(/#tmp$/, "");
}

function wordsOf(html: unknown): string | undefined {
  return shownBy(stringOf(html) ?? "").text || undefined;
}
