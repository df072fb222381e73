import type { SkippedFile } from "../../decks/deck.ts";
import { LIST_LIMITS } from "../../decks/list/reading.ts";
import { cardPicture, PICTURE_LIMITS } from "../../decks/picture.ts";
import { type BodyLimit, FORM_LIMIT, isMultipart, readForm } from "../http/body.ts";
import { hashOf } from "../http/hash.ts";
import type { Part } from "../http/multipart.ts";
import { Refusal } from "../http/refusal.ts";
import { tidy } from "./fields.ts";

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
  bytes: LIST_LIMITS.bytes * 3 + FORM_LIMIT.bytes,
  refusal: listTooLarge,
};

const WHOLE_UPLOAD: BodyLimit = {
  bytes: PICTURE_LIMITS.upload,
  refusal: () =>
    new Refusal(
      413,
      (t) => t("problems.uploadTooLarge", { mib: PICTURE_LIMITS.upload / MIB }),
      "pictures",
    ),
};

/** Returns an upload that holds nothing yet. */
export function emptyUpload(): Upload {
  return { fields: new URLSearchParams(), pictures: [], skipped: [] };
}

/** Reads a deck's form into `upload`, which after a refusal still holds what came before it. */
export async function receive(request: Request, upload: Upload): Promise<void> {
  if (!isMultipart(request)) {
    upload.fields = await readForm(request, ENCODED_LIST);
    const size = new Blob([upload.fields.get("text") ?? ""]).size;
    if (size > LIST_LIMITS.bytes) throw listTooLarge();
    return;
  }
  const { partsOf } = await import("../http/multipart.ts");
  for await (const part of partsOf(request, WHOLE_UPLOAD, mostBytes)) {
    if (part.name === "pictures") await addPicture(upload, part);
    else addField(upload, part);
  }
}

function mostBytes(name: string): number {
  if (name === "pictures") return PICTURE_LIMITS.bytes;
  return name === "text" || name === "file" ? LIST_LIMITS.bytes : FORM_LIMIT.bytes;
}

function addField(upload: Upload, part: Part): void {
  const { name, bytes } = part;
  if (!bytes) throw mostBytes(name) === LIST_LIMITS.bytes ? listTooLarge() : FORM_LIMIT.refusal();
  if (name !== "file") upload.fields.set(name, new TextDecoder().decode(bytes));
  else if (bytes.length > 0 || part.filename) upload.file = { name: fileName(part), bytes };
}

async function addPicture({ pictures, skipped }: Upload, part: Part): Promise<void> {
  const name = fileName(part);
  // A browser sends one empty part when no file was chosen.
  if (!name && part.bytes?.length === 0) return;
  if (pictures.length + skipped.length === PICTURE_LIMITS.count) {
    throw new Refusal(
      413,
      (t) => t("problems.tooManyPictures", { most: PICTURE_LIMITS.count }),
      "pictures",
    );
  }
  const bytes = part.bytes ? await cardPicture(part.bytes) : { refused: "too-large" as const };
  if ("refused" in bytes) return void skipped.push({ name, cause: bytes.refused });
  const hash = hashOf(bytes);
  if (pictures.some((other) => other.hash === hash)) skipped.push({ name, cause: "repeat" });
  else pictures.push({ name, bytes, hash });
}

function fileName({ filename = "" }: Part): string {
  return tidy(filename.slice(0, LONGEST_FILE_NAME));
}

function listTooLarge(): Refusal {
  return new Refusal(
    413,
    (t) => t("problems.listTooLarge", { mib: LIST_LIMITS.bytes / MIB }),
    "text",
  );
}
