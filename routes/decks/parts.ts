import {
  DECK_LIMITS,
  type FileFault,
  type MediumKind,
  type SideName,
  type SkippedFile,
} from "../../decks/deck.ts";
import { ARCHIVE_LIMITS } from "../../decks/import/limits.ts";
import { LIST_LIMITS } from "../../decks/list/reading.ts";
import { type Medium, mediumFrom } from "../../decks/media.ts";
import { PICTURE_LIMITS } from "../../decks/picture.ts";
import { SOUND_LIMITS } from "../../decks/sound.ts";
import { tidy } from "../../game/text.ts";
import { FORM_BYTES, formTooLarge } from "../middleware/form.ts";
import type { Part } from "./multipart.ts";
import { listTooLarge, tooManyPictures } from "./refusals.ts";

/** What a deck's form has brought so far, with its pictures already made into cards. */
export interface Upload {
  fields: URLSearchParams;
  file?: { name: string; bytes: Uint8Array };
  pictures: Medium[];
  skipped: SkippedFile[];
  /** The pictures and sounds of one pair, by the names of their fields. */
  media: Partial<Record<`${SideName}-${MediumKind}`, Medium | SkippedFile>>;
}

const LONGEST_FILE_NAME = 100;
const MEDIUM_FIELD = /^(?:front|back)-(picture|sound)$/;

/** Returns the most bytes that a part may have; a file that starts as a ZIP does may be larger. */
export function mostBytes(name: string, start: Uint8Array): number {
  const kind = kindIn(name);
  if (kind) return kind === "sound" ? SOUND_LIMITS.bytes : PICTURE_LIMITS.bytes;
  if (name === "file" && new TextDecoder().decode(start) === "PK\x03\x04") {
    return ARCHIVE_LIMITS.bytes;
  }
  return isList(name) ? LIST_LIMITS.bytes : FORM_BYTES;
}

/** Takes one part of a form into an upload. */
export async function addPart(upload: Upload, part: Part): Promise<void> {
  const kind = kindIn(part.name);
  if (!kind) return addField(upload, part);
  // A browser sends one empty part when no file was chosen.
  if (!part.filename && part.bytes?.length === 0) return;
  if (part.name === "pictures") return await addPicture(upload, part);
  upload.media[part.name as keyof Upload["media"]] = await mediumIn(part, kind);
}

function addField(upload: Upload, part: Part): void {
  const { name, bytes } = part;
  if (!bytes) throw isList(name) ? listTooLarge() : formTooLarge();
  if (name !== "file") upload.fields.set(name, new TextDecoder().decode(bytes));
  else if (bytes.length > 0 || part.filename) upload.file = { name: fileName(part), bytes };
}

async function addPicture({ pictures, skipped }: Upload, part: Part): Promise<void> {
  if (pictures.length + skipped.length === DECK_LIMITS.picture) throw tooManyPictures();
  const picture = await mediumIn(part, "picture");
  if ("cause" in picture) skipped.push(picture);
  else if (pictures.every(({ hash }) => hash !== picture.hash)) pictures.push(picture);
  else skipped.push({ name: picture.file, cause: "repeat" });
}

async function mediumIn(part: Part, kind: MediumKind): Promise<Medium | SkippedFile> {
  const [name, { bytes }] = [fileName(part), part];
  const tooLarge: FileFault = { cause: kind === "sound" ? "sound-too-large" : "too-large" };
  const made = bytes ? await mediumFrom(kind, { name, bytes: () => bytes }) : tooLarge;
  return "cause" in made ? { ...made, name } : made;
}

function kindIn(name: string): MediumKind | undefined {
  return name === "pictures" ? "picture" : MEDIUM_FIELD.exec(name)?.[1] as MediumKind | undefined;
}

function isList(name: string): boolean {
  return name === "text" || name === "file";
}

function fileName({ filename = "" }: Part): string {
  return tidy(filename.slice(0, LONGEST_FILE_NAME));
}
