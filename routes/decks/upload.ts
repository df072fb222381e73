import type { MiddlewareHandler } from "hono";
import type { SkippedFile } from "../../decks/deck.ts";
import { LIST_LIMITS } from "../../decks/list/reading.ts";
import { cardPicture, PICTURE_LIMITS } from "../../decks/picture.ts";
import { tidy } from "../../game/text.ts";
import type { Env } from "../env.ts";
import { hashOf } from "../hash.ts";
import { clientOf } from "../middleware/client.ts";
import { FORM_BYTES, formTooLarge } from "../middleware/form.ts";
import { Refusal } from "../refusal.ts";
import { type BodyLimit, piecesOf } from "./limited.ts";
import type { Part } from "./multipart.ts";

/** What a deck's form has brought so far, with its pictures already made into cards. */
export interface Upload {
  fields: URLSearchParams;
  file?: { name: string; bytes: Uint8Array };
  pictures: { name: string; bytes: Uint8Array; hash: string }[];
  skipped: SkippedFile[];
}

const MIB = 1024 * 1024;
const LONGEST_FILE_NAME = 100;

// URL-encoding can triple a text.
const ENCODED_LIST: BodyLimit = {
  bytes: LIST_LIMITS.bytes * 3 + FORM_BYTES,
  refusal: listTooLarge,
};

const WHOLE_UPLOAD: BodyLimit = { bytes: PICTURE_LIMITS.upload, refusal: uploadTooLarge };

/**
 * Validates a deck's form with `read`, as `form` does a small one, but takes it in as a stream:
 * Hono's validator would hold all of a 100 MiB upload in memory, and this holds one picture.
 */
export function upload<T extends object>(
  read: (upload: Upload) => T,
): MiddlewareHandler<Env, string, { out: { form: T } }> {
  return async (c, next) => {
    const received: Upload = { fields: new URLSearchParams(), pictures: [], skipped: [] };
    // Set before reading, so that a form that is refused half-way is drawn with what has come.
    c.set("typed", received.fields);
    const isMultipart = /^multipart\//i.test(c.req.header("Content-Type") ?? "");
    const receive = isMultipart ? receiveParts : receiveEncoded;
    const { uploadLanes } = c.get("instance");
    await uploadLanes.run(clientOf(c), () => receive(c.req.raw, received));
    c.req.addValidatedData("form", read(received));
    await next();
  };
}

async function receiveEncoded(request: Request, { fields }: Upload): Promise<void> {
  const body = new Blob(await Array.fromAsync(piecesOf(request, ENCODED_LIST)));
  for (const [name, value] of new URLSearchParams(await body.text())) fields.append(name, value);
  if (new Blob([fields.get("text") ?? ""]).size > LIST_LIMITS.bytes) throw listTooLarge();
}

async function receiveParts(request: Request, upload: Upload): Promise<void> {
  // The parser is loaded on first use, so that the server starts at once.
  const { partsOf } = await import("./multipart.ts");
  for await (const part of partsOf(request, WHOLE_UPLOAD, mostBytes)) {
    if (part.name === "pictures") await addPicture(upload, part);
    else addField(upload, part);
  }
}

function mostBytes(name: string): number {
  if (name === "pictures") return PICTURE_LIMITS.bytes;
  return name === "text" || name === "file" ? LIST_LIMITS.bytes : FORM_BYTES;
}

function addField(upload: Upload, part: Part): void {
  const { name, bytes } = part;
  if (!bytes) throw mostBytes(name) === LIST_LIMITS.bytes ? listTooLarge() : formTooLarge();
  if (name !== "file") upload.fields.set(name, new TextDecoder().decode(bytes));
  else if (bytes.length > 0 || part.filename) upload.file = { name: fileName(part), bytes };
}

async function addPicture({ pictures, skipped }: Upload, part: Part): Promise<void> {
  const name = fileName(part);
  // A browser sends one empty part when no file was chosen.
  if (!name && part.bytes?.length === 0) return;
  if (pictures.length + skipped.length === PICTURE_LIMITS.count) throw tooManyPictures();
  const card = part.bytes ? await cardPicture(part.bytes) : { refused: "too-large" as const };
  if ("refused" in card) {
    skipped.push({ name, cause: card.refused });
    return;
  }
  const hash = hashOf(card);
  if (pictures.some((other) => other.hash === hash)) skipped.push({ name, cause: "repeat" });
  else pictures.push({ name, bytes: card, hash });
}

function fileName({ filename = "" }: Part): string {
  return tidy(filename.slice(0, LONGEST_FILE_NAME));
}

function listTooLarge(): Refusal {
  const mib = LIST_LIMITS.bytes / MIB;
  return new Refusal(413, (t) => t("problems.listTooLarge", { mib }), "text");
}

function uploadTooLarge(): Refusal {
  const mib = PICTURE_LIMITS.upload / MIB;
  return new Refusal(413, (t) => t("problems.uploadTooLarge", { mib }), "pictures");
}

function tooManyPictures(): Refusal {
  const most = PICTURE_LIMITS.count;
  return new Refusal(413, (t) => t("problems.tooManyPictures", { most }), "pictures");
}
