import type { MiddlewareHandler } from "hono";
import { LIST_LIMITS } from "../../decks/list/reading.ts";
import { PICTURE_LIMITS } from "../../decks/picture.ts";
import { inTurn } from "../../store/turns.ts";
import type { Ctx, Env } from "../env.ts";
import { clientOf } from "../middleware/client.ts";
import { fieldCounter, fieldsIn } from "./encoded.ts";
import { type BodyLimit, piecesOf } from "./limited.ts";
import { addPart, FIELDS_BYTES, mostBytes, newUpload, type Upload } from "./parts.ts";
import { listTooLarge, uploadTooLarge } from "./refusals.ts";
import { Spool } from "./spool.ts";

const ENCODED_LIST: BodyLimit = { bytes: FIELDS_BYTES, refusal: listTooLarge };
const WHOLE_UPLOAD: BodyLimit = { bytes: PICTURE_LIMITS.upload, refusal: uploadTooLarge };
const LONG_TEXT = 64_000;

/**
 * Validates a deck's form with `read`, as `form` does a small one, but takes it in as a stream:
 * Hono's validator would hold all of a 100 MiB upload in memory, and this holds one file at most.
 */
export function upload<T extends object>(
  read: (upload: Upload) => T,
): MiddlewareHandler<Env, string, { out: { form: T } }> {
  return async (c, next) => {
    const [done, held] = [new AbortController(), [] as Disposable[]];
    const received = newUpload(done.signal);
    // Set before reading, so that a form that is refused half-way is drawn with what has come.
    c.set("typed", received.fields);
    const isMultipart = /^multipart\//i.test(c.req.header("Content-Type") ?? "");
    try {
      await (isMultipart ? receiveParts : receiveEncoded)(c, received, held);
      c.req.addValidatedData("form", read(received));
      await whenThereIsRoom(c, received, () => next().finally(() => done.abort()));
    } finally {
      for (const one of held) one[Symbol.dispose]();
    }
  };
}

// The handler unpacks what has come. A list does not wait for an archive, nor a short form for either.
function whenThereIsRoom(c: Ctx, upload: Upload, handle: () => Promise<void>): Promise<void> {
  const { file, fields } = upload;
  if (!file && (fields.get("text")?.length ?? 0) < LONG_TEXT) return handle();
  const sort = file && file.content.size > LIST_LIMITS.bytes ? "archive" : "list";
  return c.get("instance").workload.run(sort, clientOf(c), handle);
}

async function receiveEncoded(c: Ctx, { fields }: Upload, held: Disposable[]): Promise<void> {
  const [body, count] = [new Spool(), fieldCounter()];
  held.push(body);
  for await (const piece of piecesOf(c, ENCODED_LIST, held)) {
    count(piece);
    await body.add(piece);
  }
  if (body.size > LONG_TEXT) await inTurn();
  for (const [name, value] of fieldsIn(await body.bytes())) {
    fields.append(name, new TextDecoder().decode(value));
    if (name === "text" && value.length > LIST_LIMITS.bytes) throw listTooLarge();
  }
}

async function receiveParts(c: Ctx, upload: Upload, held: Disposable[]): Promise<void> {
  // The parser is loaded on first use, so that the server starts at once.
  const { partsOf } = await import("./multipart.ts");
  const [type, body] = [c.req.header("Content-Type")!, piecesOf(c, WHOLE_UPLOAD, held)];
  for await (const part of partsOf(type, body, mostBytes, held)) await addPart(c, upload, part);
}
