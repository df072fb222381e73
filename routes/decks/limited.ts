import { steadily } from "../middleware/patience.ts";
import type { Refusal } from "../refusal.ts";

/** The most bytes that a body may have, and the refusal that names that limit. */
export interface BodyLimit {
  bytes: number;
  refusal: () => Refusal;
}

/** Yields a body piece by piece, and refuses it as soon as it passes the limit or stalls. */
export async function* piecesOf(
  request: Request,
  limit: BodyLimit,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  if (Number(request.headers.get("Content-Length")) > limit.bytes) throw limit.refusal();
  let size = 0;
  for await (const piece of request.body ? steadily(request.body) : []) {
    size += piece.length;
    if (size > limit.bytes) throw limit.refusal();
    yield piece;
  }
}
