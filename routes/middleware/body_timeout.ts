import { withTimeout } from "@/lib/timeout.ts";
import { unreadable } from "@/routes/refusal.ts";

/**
 * How far a sender may fall behind, and the slowest upload rate that does not count as falling
 * behind.
 */
export const BODY_TIMEOUT = { milliseconds: 30_000, bytesPerMillisecond: 2 };

/** Yields a body piece by piece, and refuses one that breaks off or falls too far behind. */
export async function* withBodyTimeout(
  body: ReadableStream<Uint8Array<ArrayBuffer>>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  // The body is never cancelled, which would close the connection before a refusal is sent.
  const reader = body.getReader();
  for (let left = BODY_TIMEOUT.milliseconds; left > 0;) {
    const asked = performance.now();
    const piece = await withTimeout(left, reader.read(), unreadable).catch(() => undefined);
    if (!piece) break;
    if (piece.done) return;
    const earned = piece.value.length / BODY_TIMEOUT.bytesPerMillisecond -
      (performance.now() - asked);
    left = Math.min(left + earned, BODY_TIMEOUT.milliseconds);
    yield piece.value;
  }
  throw unreadable();
}
