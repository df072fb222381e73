import type { UploadedFile } from "../../decks/apart/reading.ts";
import { DECK_LIMITS, type MediumKind, type SideName, type SkippedFile } from "../../decks/deck.ts";
import { ARCHIVE_LIMITS } from "../../decks/import/limits.ts";
import { LIST_LIMITS } from "../../decks/list/reading.ts";
import { type Medium, mediumFrom } from "../../decks/media.ts";
import { PICTURE_LIMITS } from "../../decks/picture.ts";
import { SOUND_LIMITS } from "../../decks/sound.ts";
import { tidy } from "../../game/text.ts";
import type { Ctx } from "../env.ts";
import { clientOf } from "../middleware/client.ts";
import { FORM_BYTES, formTooLarge } from "../middleware/form.ts";
import type { Part } from "./multipart.ts";
import { listTooLarge, tooManyPictures } from "./refusals.ts";
import type { Spool } from "./spool.ts";

/** What a deck's form has brought so far, with its pictures already made into cards. */
export interface Upload {
  fields: URLSearchParams;
  /** The bytes that its fields have taken. */
  fieldBytes: number;
  file?: UploadedFile & { content: Spool; hash: string };
  pictures: Medium[];
  skipped: SkippedFile[];
  /** The pictures and sounds of one pair, by the names of their fields. */
  media: Partial<Record<`${SideName}-${MediumKind}`, Medium | SkippedFile>>;
  /** Aborted when its request is over. */
  done: AbortSignal;
}

/** The most bytes in a form's fields together; URL-encoding can triple a list. */
export const FIELDS_BYTES: number = LIST_LIMITS.bytes * 3 + FORM_BYTES;

const LONGEST_FILE_NAME = 100;
const MEDIUM_FIELD = /^(?:front|back)-(picture|sound)$/;

/** Returns an upload that has brought nothing yet. */
export function newUpload(done: AbortSignal): Upload {
  const fields = new URLSearchParams();
  return { fields, fieldBytes: 0, pictures: [], skipped: [], media: {}, done };
}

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
export async function addPart(c: Ctx, upload: Upload, part: Part): Promise<void> {
  const kind = kindIn(part.name);
  // A browser sends one empty part when no file was chosen.
  if ((kind || part.name === "file") && !part.filename && part.content?.size === 0) return;
  if (part.name === "file") return addFile(upload, part);
  if (!kind) await addField(upload, part);
  else if (part.name === "pictures") await addPicture(c, upload, part);
  else upload.media[part.name as keyof Upload["media"]] = await mediumIn(c, part, kind);
  part.content?.[Symbol.dispose]();
}

function addFile(upload: Upload, part: Part): void {
  const { content } = part;
  if (!content) throw listTooLarge();
  upload.file?.content[Symbol.dispose]();
  const [name, hash, { done }] = [fileName(part), content.digest(), upload];
  upload.file = { name, hash, content, done, bytes: () => content.bytes() };
}

async function addField(upload: Upload, { name, content }: Part): Promise<void> {
  if (!content) throw isList(name) ? listTooLarge() : formTooLarge();
  upload.fieldBytes += content.size;
  if (upload.fieldBytes > FIELDS_BYTES) throw listTooLarge();
  upload.fields.set(name, new TextDecoder().decode(await content.bytes()));
}

async function addPicture(c: Ctx, { pictures, skipped }: Upload, part: Part): Promise<void> {
  if (pictures.length + skipped.length === DECK_LIMITS.picture) throw tooManyPictures();
  const picture = await mediumIn(c, part, "picture");
  if ("cause" in picture) skipped.push(picture);
  else if (pictures.every(({ hash }) => hash !== picture.hash)) pictures.push(picture);
  else skipped.push({ name: picture.file, cause: "repeat" });
}

// A file is loaded only when its turn has come.
async function mediumIn(c: Ctx, part: Part, kind: MediumKind): Promise<Medium | SkippedFile> {
  const [name, { content }] = [fileName(part), part];
  if (!content) return { name, cause: kind === "sound" ? "sound-too-large" : "too-large" };
  const make = async () => {
    const bytes = await content.bytes();
    return await mediumFrom(kind, { name, bytes: () => bytes });
  };
  const made = await c.get("instance").workload.run(kind, clientOf(c), make);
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
