import type { MiddlewareHandler } from "hono";
import { LIST_LIMITS } from "../../decks/list/reading.ts";
import { PICTURE_LIMITS } from "../../decks/picture.ts";
import type { Env } from "../env.ts";
import { clientOf } from "../middleware/client.ts";
import { FORM_BYTES } from "../middleware/form.ts";
import { type BodyLimit, piecesOf } from "./limited.ts";
import { addPart, mostBytes, type Upload } from "./parts.ts";
import { listTooLarge, uploadTooLarge } from "./refusals.ts";

// URL-encoding can triple a text.
const ENCODED_LIST: BodyLimit = {
  bytes: LIST_LIMITS.bytes * 3 + FORM_BYTES,
  refusal: listTooLarge,
};

const WHOLE_UPLOAD: BodyLimit = { bytes: PICTURE_LIMITS.upload, refusal: uploadTooLarge };

/**
 * Validates a deck's form with `read`, as `form` does a small one, but takes it in as a stream:
 * Hono's validator would hold all of a 100 MiB upload in memory, and this holds one file.
 */
export function upload<T extends object>(
  read: (upload: Upload) => T,
): MiddlewareHandler<Env, string, { out: { form: T } }> {
  return (c, next) => {
    const received: Upload = {
      fields: new URLSearchParams(),
      pictures: [],
      skipped: [],
      media: {},
    };
    // Set before reading, so that a form that is refused half-way is drawn with what has come.
    c.set("typed", received.fields);
    const isMultipart = /^multipart\//i.test(c.req.header("Content-Type") ?? "");
    const receive = isMultipart ? receiveParts : receiveEncoded;
    // The handler runs in the lane too, since it unpacks what has come.
    return c.get("instance").uploadLanes.run(clientOf(c), async () => {
      await receive(c.req.raw, received);
      c.req.addValidatedData("form", read(received));
      await next();
    });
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
  for await (const part of partsOf(request, WHOLE_UPLOAD, mostBytes)) await addPart(upload, part);
}
