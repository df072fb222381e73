import { within } from "../../store/backends/deadline.ts";
import { Refusal } from "./refusal.ts";

/** The most bytes that a body may have, and the refusal that names that limit. */
export interface BodyLimit {
  bytes: number;
  refusal: () => Refusal;
}

/** The limit of a form without a list or a file. */
export const FORM_LIMIT: BodyLimit = {
  bytes: 16 * 1024,
  refusal: () => new Refusal(413, (t) => t("problems.formTooLarge", { kib: 16 })),
};

/** How long a sender may keep the server waiting, and the pace that earns that time back. */
export const PATIENCE = { milliseconds: 30_000, bytesPerMillisecond: 2 };

/** Reads a form's fields, refusing a body past the limit before it is held in memory. */
export async function readForm(
  request: Request,
  limit: BodyLimit = FORM_LIMIT,
): Promise<URLSearchParams> {
  try {
    if (limit === FORM_LIMIT && isSmall(request)) return new URLSearchParams(await request.text());
    const chunks = await Array.fromAsync(chunksOf(request, limit));
    return await fieldsOf(new Blob(chunks), request);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}

/** Yields a body piece by piece, and refuses it as soon as it passes the limit or stalls. */
export async function* chunksOf(
  request: Request,
  limit: BodyLimit,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > limit.bytes) throw limit.refusal();
  let size = 0;
  for await (const chunk of request.body ? steadily(request.body.getReader()) : []) {
    if ((size += chunk.length) > limit.bytes) throw limit.refusal();
    yield chunk;
  }
}

/** Tells whether a request's body is a multipart form. */
export function isMultipart(request: Request): boolean {
  return /^multipart\//i.test(request.headers.get("content-type") ?? "");
}

/** Returns the refusal of a body that broke off or is no form. */
export function unreadable(): Refusal {
  return new Refusal(422, (t) => t("problems.unreadable"));
}

function isSmall(request: Request): boolean {
  const declared = request.headers.get("content-length");
  return declared !== null && Number(declared) <= FORM_LIMIT.bytes &&
    !request.headers.has("transfer-encoding") && !isMultipart(request);
}

// The body is never cancelled, which would close the connection before a refusal is sent.
async function* steadily(
  reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let left = PATIENCE.milliseconds;
  while (true) {
    const asked = performance.now();
    const { done, value } = await within(left, reader.read(), unreadable);
    if (done) return;
    const earned = value.length / PATIENCE.bytesPerMillisecond - (performance.now() - asked);
    left = Math.min(left + earned, PATIENCE.milliseconds);
    if (left <= 0) throw unreadable();
    yield value;
  }
}

async function fieldsOf(body: Blob, request: Request): Promise<URLSearchParams> {
  if (!isMultipart(request)) return new URLSearchParams(await body.text());
  const headers = { "content-type": request.headers.get("content-type")! };
  const parts = [...await new Response(body, { headers }).formData()];
  return new URLSearchParams(parts.filter((part) => typeof part[1] === "string") as string[][]);
}
