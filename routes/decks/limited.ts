import { setImmediate } from "node:timers/promises";
import type { Ctx } from "../env.ts";
import { clientOf } from "../middleware/client.ts";
import { steadily } from "../middleware/patience.ts";
import type { Refusal } from "../refusal.ts";

/** The most bytes that a body may have, and the refusal that names that limit. */
export interface BodyLimit {
  bytes: number;
  refusal: () => Refusal;
}

/** The most bytes of a body that never waits behind other uploads. */
const SMALL_BODY = 64 * 1024;

/**
 * Yields a body in small pieces, and refuses it as soon as it passes the limit or stalls. A long one
 * takes a place among its address's uploads, which it keeps until `held` is disposed of.
 */
export async function* piecesOf(
  c: Ctx,
  limit: BodyLimit,
  held: Disposable[],
): AsyncGenerator<Uint8Array> {
  if (Number(c.req.header("Content-Length")) > limit.bytes) throw limit.refusal();
  const [{ workload }, { body }] = [c.get("instance"), c.req.raw];
  let size = 0;
  for await (const piece of body ? cut(steadily(body)) : []) {
    const total = size + piece.length;
    if (total > limit.bytes) throw limit.refusal();
    if (size <= SMALL_BODY && total > SMALL_BODY) held.push(await workload.receive(clientOf(c)));
    if (total > SMALL_BODY) {
      held.push(workload.hold(piece.length));
      await setImmediate();
    }
    size = total;
    yield piece;
  }
}

async function* cut(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const piece of pieces) {
    for (let at = 0; at < piece.length; at += SMALL_BODY) yield piece.subarray(at, at + SMALL_BODY);
  }
}
