import { createHash } from "node:crypto";
import {
  type Deck,
  DECK_LIMITS,
  type FileFault,
  MEDIA,
  mediaIn,
  type MediumKind,
  type Side,
} from "./deck.ts";
import type { PackedFile } from "./import/imported.ts";
import { cardPicture, PICTURE_LIMITS } from "./picture.ts";
import { cardSound } from "./sound.ts";

/** A validated picture or sound that has not been stored yet. */
export interface Medium {
  kind: MediumKind;
  /** The name of the file that it came as. */
  file: string;
  hash: string;
  type: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

/** A medium without its content. */
export type MediumInfo = Omit<Medium, "bytes">;

/** A file of a form. It has no content if it was too large to be received. */
export type UploadedFile = Pick<PackedFile, "name"> & Partial<PackedFile>;

/** Makes a form's file ready for a card, or says why it cannot be. */
export async function mediumFromUpload(
  kind: MediumKind,
  { name, bytes }: UploadedFile,
): Promise<Medium | FileFault> {
  if (!bytes) return { cause: kind === "sound" ? "sound-too-large" : "too-large" };
  return await mediumFrom(kind, { name, bytes });
}

/** Makes a file ready for a card, or says why it cannot be. */
export async function mediumFrom(kind: MediumKind, file: PackedFile): Promise<Medium | FileFault> {
  const made = await converted(kind, file);
  if ("cause" in made) return made;
  const hash = createHash("sha256").update(made.bytes).digest("base64url").slice(0, 22);
  const bytes = kind === "picture" ? kept(made.bytes) : readAgain(file, made.bytes.length);
  return { kind, file: file.name, hash, type: made.type, size: made.bytes.length, bytes };
}

/** Gives a number in a deck to each medium that has none yet. */
export function withNumbers(deck: Deck, added: readonly Medium[]): Deck {
  const [media, last] = [{ ...deck.media }, { ...deck.last }];
  for (const { hash } of added) media[hash] ??= String(++last.medium);
  return { ...deck, media, last };
}

/** Makes a picture's name of its file's name, unless that is a camera's, such as IMG_2041. */
export function nameFrom(file: string): string {
  const name = file.replace(/\.\w{1,5}$/, "").replace(/[_\s-]+/g, " ").trim();
  const isCameras = /\d{3}|^(img|image|dsc|pxl)\b/i.test(name);
  return isCameras || name.length > DECK_LIMITS.caption ? "" : name;
}

/** Forgets the numbers of the media that no pair uses any more, nor one that can be restored. */
export function withoutUnusedMedia(deck: Deck): Deck {
  const pairs = deck.notice?.about === "removal" ? [...deck.pairs, deck.notice.pair] : deck.pairs;
  const used = new Set(MEDIA.flatMap((kind) => mediaIn(pairs, kind)));
  const media = Object.entries(deck.media).filter(([, number]) => used.has(number));
  return { ...deck, media: Object.fromEntries(media) };
}

/** Names a side's media by the numbers that a deck has given them, and drops what is empty. */
export function numbered({ media }: Deck, { text, picture, name, sound }: Side<Medium>): Side {
  return compact({
    text,
    picture: picture && media[picture.hash],
    name,
    sound: sound && media[sound.hash],
  });
}

/** Drops what is empty from a side, and a name that has no picture. */
export function compact({ text, picture, name, sound }: Side): Side {
  const parts = Object.entries({ text, picture, name: picture && name, sound });
  return Object.fromEntries(parts.filter(([, part]) => part));
}

async function converted(
  kind: MediumKind,
  file: PackedFile,
): Promise<{ bytes: Uint8Array; type: string } | FileFault> {
  const bytes = await Promise.try(() => file.bytes()).catch(() => undefined);
  if (kind === "sound") {
    const sound = bytes ? await cardSound(bytes) : { refused: "damaged" as const };
    if (!("refused" in sound)) return sound;
    return { cause: sound.refused === "damaged" ? "sound-damaged" : sound.refused };
  }
  if (!bytes) return { cause: "damaged" };
  if (bytes.length > PICTURE_LIMITS.bytes) return { cause: "too-large" };
  const card = await cardPicture(bytes);
  return "refused" in card ? { cause: card.refused } : { bytes: card, type: "image/webp" };
}

function kept(card: Uint8Array): Medium["bytes"] {
  return () => Promise.resolve(card);
}

// A package's sounds may come to 300 MiB, so each is unpacked again when it is stored.
function readAgain(file: PackedFile, size: number): Medium["bytes"] {
  return async () => {
    const bytes = await file.bytes();
    if (bytes.length !== size) throw new Error(`${file.name} could be read once, but not again`);
    return bytes;
  };
}
