// Receives a deck's form. Its files go to temporary files, and nothing is decoded until it is valid.
import type { MiddlewareHandler } from "hono";
import { Buffer } from "node:buffer";
import { DECK_LIMITS, type MediumKind, type SideName } from "@/decks/deck.ts";
import { ARCHIVE_LIMITS } from "@/decks/import/limits.ts";
import { LIST_LIMITS } from "@/decks/list/reading.ts";
import { PICTURE_LIMITS } from "@/decks/picture.ts";
import { SOUND_LIMITS } from "@/decks/sound.ts";
import { tidy } from "@/game/text.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { withBodyTimeout } from "@/routes/middleware/body_timeout.ts";
import { clientOf } from "@/routes/middleware/client.ts";
import { encodedFields, FORM_BYTES, formTooLarge } from "@/routes/middleware/form.ts";
import { Refusal } from "@/routes/refusal.ts";
import type { Part } from "./multipart.ts";
import { listTooLarge, tooManyPictures, uploadTooLarge } from "./refusals.ts";
import { TempFile } from "./temp_file.ts";

/** A file of a form. It has no content if it passed its limit. */
export interface ReceivedFile {
  name: string;
  content?: TempFile;
}

/** What a deck's form has sent so far. */
export interface Upload {
  fields: URLSearchParams;
  /** The bytes that its fields have taken. */
  fieldBytes: number;
  file?: ReceivedFile;
  pictures: ReceivedFile[];
  /** The pictures and sounds of one pair, by the names of their fields. */
  media: Partial<Record<`${SideName}-${MediumKind}`, ReceivedFile>>;
}

// The most bytes in a form's fields together. URL-encoding can triple a list.
const FIELDS_BYTES = LIST_LIMITS.bytes * 3 + FORM_BYTES;

// A body of up to this many bytes never waits behind other uploads.
const SMALL_BODY = 64 * 1024;

const LONGEST_FILE_NAME = 100;
const MEDIUM_FIELD = /^(?:front|back)-(picture|sound)$/;

/**
 * Validates a deck's form with `read`, as `form` does a small one, but takes it in as a stream:
 * Hono's validator would hold all of a 100 MiB upload in memory.
 */
export function upload<T extends object>(
  read: (upload: Upload) => T,
): MiddlewareHandler<Env, string, { out: { form: T } }> {
  return async (c, next) => {
    const received: Upload = {
      fields: new URLSearchParams(),
      fieldBytes: 0,
      pictures: [],
      media: {},
    };
    const cleanUp: Disposable[] = [];
    // Set before reading, so that a form that is refused half-way is drawn with what has come.
    c.set("typed", received.fields);
    c.set("cleanUp", cleanUp);
    const isMultipart = /^multipart\//i.test(c.req.header("Content-Type") ?? "");
    try {
      await (isMultipart ? receiveParts : receiveEncoded)(c, received);
      c.req.addValidatedData("form", read(received));
      await next();
    } finally {
      for (const held of cleanUp) held[Symbol.dispose]();
    }
  };
}

async function receiveEncoded(c: Ctx, { fields }: Upload): Promise<void> {
  const body = new TempFile();
  c.get("cleanUp")!.push(body);
  for await (const piece of limitedBody(c, FIELDS_BYTES, listTooLarge)) await body.add(piece);
  for (const [name, value] of encodedFields(new TextDecoder().decode(await body.bytes()))) {
    fields.append(name, value);
    if (name === "text" && Buffer.byteLength(value) > LIST_LIMITS.bytes) throw listTooLarge();
  }
}

async function receiveParts(c: Ctx, upload: Upload): Promise<void> {
  // The parser is loaded on first use, so that the server starts at once.
  const { partsOf } = await import("./multipart.ts");
  const body = limitedBody(c, PICTURE_LIMITS.upload, uploadTooLarge);
  const parts = partsOf(c.req.header("Content-Type")!, body, mostBytes, c.get("cleanUp")!);
  for await (const part of parts) await addPart(upload, part);
}

// Yields a body in small pieces, and refuses it as soon as it passes its limit or stalls.
async function* limitedBody(
  c: Ctx,
  most: number,
  refusal: () => Refusal,
): AsyncGenerator<Uint8Array> {
  if (Number(c.req.header("Content-Length")) > most) throw refusal();
  const [{ heavyWork }, { body }, cleanUp] = [c.get("instance"), c.req.raw, c.get("cleanUp")!];
  let size = 0;
  for await (const piece of body ? withBodyTimeout(body) : []) {
    const wasSmall = size <= SMALL_BODY;
    size += piece.length;
    if (size > most) throw refusal();
    if (wasSmall && size > SMALL_BODY) cleanUp.push(await heavyWork.admitUpload(clientOf(c)));
    if (size > SMALL_BODY) {
      cleanUp.push(heavyWork.reserve(Math.min(piece.length, size - SMALL_BODY)));
    }
    for (let at = 0; at < piece.length; at += SMALL_BODY) yield piece.subarray(at, at + SMALL_BODY);
  }
}

// A file that starts as a ZIP does may be larger than a list.
function mostBytes(name: string, start: Uint8Array): number {
  const kind = name === "pictures" ? "picture" : MEDIUM_FIELD.exec(name)?.[1];
  if (kind) return kind === "sound" ? SOUND_LIMITS.bytes : PICTURE_LIMITS.bytes;
  if (name === "file" && new TextDecoder().decode(start) === "PK\x03\x04") {
    return ARCHIVE_LIMITS.bytes;
  }
  return name === "text" || name === "file" ? LIST_LIMITS.bytes : FORM_BYTES;
}

async function addPart(upload: Upload, part: Part): Promise<void> {
  const { name, filename = "", content } = part;
  if (name !== "file" && name !== "pictures" && !MEDIUM_FIELD.test(name)) {
    return await addField(upload, part);
  }
  // A browser sends one empty part when no file was chosen.
  if (!filename && content?.size === 0) return;
  const file = { name: tidy(filename.slice(0, LONGEST_FILE_NAME)), content };
  if (name === "file") {
    if (!content) throw listTooLarge();
    upload.file = file;
  } else if (name === "pictures") {
    if (upload.pictures.push(file) > DECK_LIMITS.picture) throw tooManyPictures();
  } else upload.media[name as keyof Upload["media"]] = file;
}

async function addField(upload: Upload, { name, content }: Part): Promise<void> {
  if (!content) throw name === "text" ? listTooLarge() : formTooLarge();
  upload.fieldBytes += content.size;
  if (upload.fieldBytes > FIELDS_BYTES) throw listTooLarge();
  upload.fields.set(name, new TextDecoder().decode(await content.bytes()));
  content[Symbol.dispose]();
}
