import { Refusal } from "./refusal.ts";

/** The most bytes that a body may have, and the refusal that names that limit. */
export interface BodyLimit {
  bytes: number;
  refusal: () => Refusal;
}

/** The limit of a form without a list or a file. */
export const FORM_LIMIT: BodyLimit = {
  bytes: 16 * 1024,
  refusal: () => new Refusal(413, (say) => say.formTooLarge(16)),
};

/** Reads a form's fields, refusing a body past the limit before it is held in memory. */
export async function readForm(
  request: Request,
  limit: BodyLimit = FORM_LIMIT,
): Promise<URLSearchParams> {
  const declared = request.headers.get("content-length");
  if (Number(declared) > limit.bytes) throw limit.refusal();
  try {
    if (declared !== null && !isMultipart(request)) {
      return new URLSearchParams(await request.text());
    }
    const chunks = await Array.fromAsync(chunksOf(request, limit));
    return await fieldsOf(new Blob(chunks), request);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}

/** Yields a body piece by piece, and refuses it as soon as it passes the limit. */
export async function* chunksOf(
  request: Request,
  limit: BodyLimit,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > limit.bytes) throw limit.refusal();
  let size = 0;
  // Cancelling would close the connection before the refusal is sent.
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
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
  return new Refusal(422, (say) => say.unreadable);
}

async function fieldsOf(body: Blob, request: Request): Promise<URLSearchParams> {
  if (!isMultipart(request)) return new URLSearchParams(await body.text());
  const headers = { "content-type": request.headers.get("content-type")! };
  const parts = [...await new Response(body, { headers }).formData()];
  return new URLSearchParams(parts.filter((part) => typeof part[1] === "string") as string[][]);
}
