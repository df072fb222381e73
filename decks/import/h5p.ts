import { shownBy } from "./html.ts";
import type { Package, PackedSide } from "./imported.ts";
import { defined, fieldsOf, itemsOf, stringOf } from "./json_values.ts";
import { type Media, pairsFrom, zippedMedia } from "./packed.ts";
import { Refused } from "./refusal.ts";
import type { Zip } from "./zip.ts";

const MAX_DEPTH = 20;

/** The cards of an H5P file's memory games, also those inside a column or a book. */
export async function h5pPackage(zip: Zip): Promise<Package> {
  const about = fieldsOf(zip.has("h5p.json") ? await zip.json("h5p.json") : {});
  const content = await zip.json("content/content.json");
  const isGame = !about.mainLibrary || about.mainLibrary === "H5P.MemoryGame";
  const cards = isGame ? itemsOf(fieldsOf(content).cards) : innerCards(content, MAX_DEPTH);
  if (!cards.length) throw new Refused("other-h5p");
  const media = zippedMedia(zip);
  const pairs = pairsFrom(cards, (card) => pairOf(card, (path) => media(`content/${path}`)));
  return defined({ title: wordsOf(about.title), ...pairs });
}

/** The cards of a memory game's content.json, as their descriptions; other JSON gives nothing. */
export function h5pContent(content: unknown): Package | undefined {
  const cards = itemsOf(fieldsOf(content).cards);
  const isGame = cards.some((card) => pathOf(fieldsOf(card).image)) &&
    cards.every((card) => !("answer" in fieldsOf(card) || "back" in fieldsOf(card)));
  return isGame ? pairsFrom(cards, (card) => pairOf(card, () => undefined)) : undefined;
}

function innerCards(value: unknown, depth: number): unknown[] {
  const fields = fieldsOf(value);
  if (stringOf(fields.library)?.startsWith("H5P.MemoryGame ")) {
    return itemsOf(fieldsOf(fields.params).cards);
  }
  return depth ? Object.values(fields).flatMap((inner) => innerCards(inner, depth - 1)) : [];
}

function pairOf(card: unknown, media: Media): Package["pairs"][number] {
  // In early versions of H5P, a card was just its picture.
  const { image = card, imageAlt, audio, match, matchAlt, matchAudio } = fieldsOf(card);
  const front = sideOf(image, imageAlt, audio, media);
  if (pathOf(match)) return { front, back: sideOf(match, matchAlt, matchAudio, media) };
  if (!media(pathOf(itemsOf(matchAudio)[0]))) return { front };
  return { front, back: sideOf(image, imageAlt, matchAudio, media) };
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
