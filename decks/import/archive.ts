import { mapSides } from "@/decks/deck.ts";
import type { Package, PackedFile, PackedSide } from "./imported.ts";
import { defined, fieldsOf, stringOf } from "./json_values.ts";
import { type Media, pairsFrom, zippedMedia } from "./packed.ts";
import { Refused } from "./refusal.ts";
import type { Zip } from "./zip.ts";

const FORMAT = "flipside-deck";
const VERSION = 1;

// A fixed date, so that one deck always gives the same bytes.
const ENTRY = { lastModDate: new Date(2020, 0, 1), extendedTimestamp: false, useWebWorkers: false };

// A stream's length is unknown, so the library would otherwise write it as ZIP64.
const SMALL = { zip64: false };
const SLICE = 32_000;

/** A deck as a ZIP of deck.json and its media, which are fetched one at a time as it is read. */
export function deckZip(deck: Package): ReadableStream<Uint8Array> {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => void (fail = (error) => controller.error(error)),
  });
  write(deck, writable).catch((error) => fail(error));
  return readable;
}

/** The deck in an archive that `deckZip` wrote. */
export async function archivedDeck(zip: Zip, folder: string): Promise<Package> {
  const deck = fieldsOf(await zip.json(`${folder}deck.json`));
  if (deck.format !== FORMAT) throw new Refused("unknown-archive");
  if (Number(deck.version) > VERSION) throw new Refused("newer-archive");
  if (!Array.isArray(deck.pairs)) throw new Refused("damaged-file");
  const inArchive = zippedMedia(zip);
  const media: Media = (path, name) => inArchive(path && folder + path, name);
  const { front, back } = fieldsOf(deck.languages);
  return defined({
    title: stringOf(deck.title),
    languages: deck.languages
      ? defined({ front: stringOf(front), back: stringOf(back) })
      : undefined,
    listening: (["front", "back"] as const).find((side) => side === deck.listening),
    matchCaptions: deck.captions === true || undefined,
    ...pairsFrom(deck.pairs.map(fieldsOf), ({ front, back }) => ({
      front: readSide(front, media),
      ...back ? { back: readSide(back, media) } : {},
    })),
  });
}

function readSide(side: unknown, media: Media): PackedSide {
  const { text, name, picture, sound } = fieldsOf(side);
  const file = (value: unknown) =>
    media(stringOf(fieldsOf(value).path), stringOf(fieldsOf(value).name));
  return defined({
    text: stringOf(text),
    name: stringOf(name),
    picture: file(picture),
    sound: file(sound),
  });
}

async function write(deck: Package, sink: WritableStream<Uint8Array>): Promise<void> {
  const { Uint8ArrayReader, ZipWriter } = await import("@zip.js/zip.js");
  const paths = new Map<PackedFile, string>();
  const zip = new ZipWriter(sink, ENTRY);
  const json = JSON.stringify(described(deck, paths), null, 2);
  await zip.add(
    "deck.json",
    ReadableStream.from(slicesOf(json)).pipeThrough(new TextEncoderStream()),
    SMALL,
  );
  for (const [file, path] of paths) {
    await zip.add(path, new Uint8ArrayReader(new Uint8Array(await file.bytes())), { level: 0 });
  }
  await zip.close();
}

// A long deck is written in slices, so that other requests can run between them.
async function* slicesOf(text: string): AsyncGenerator<string> {
  for (let at = 0; at < text.length; at += SLICE) {
    yield text.slice(at, at + SLICE);
  }
}

function described(
  { title, languages, listening, matchCaptions, pairs }: Package,
  paths: Map<PackedFile, string>,
) {
  const file = (file?: PackedFile) => {
    if (!file) return undefined;
    const ending = /\.[a-z\d]{1,5}$/i.exec(file.name)?.[0] ?? "";
    if (!paths.has(file)) paths.set(file, `media/${paths.size + 1}${ending}`);
    return { path: paths.get(file), name: file.name };
  };
  const sides = mapSides(pairs, ({ text, name, picture, sound }) => {
    return { text, name, picture: file(picture), sound: file(sound) };
  });
  const settings = { title, languages, listening, captions: matchCaptions || undefined };
  return { format: FORMAT, version: VERSION, ...settings, pairs: sides };
}
