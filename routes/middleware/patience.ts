import { within } from "../../store/backends/deadline.ts";
import { unreadable } from "../refusal.ts";

/** How long a sender may keep the server waiting, and the pace that earns that time back. */
export const PATIENCE = { milliseconds: 30_000, bytesPerMillisecond: 2 };

/** Yields a body piece by piece, and refuses one that breaks off or falls too far behind. */
export async function* steadily(
  body: ReadableStream<Uint8Array<ArrayBuffer>>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  // The body is never cancelled, which would close the connection before a refusal is sent.
  const reader = body.getReader();
  for (let left = PATIENCE.milliseconds; left > 0;) {
    const asked = performance.now();
    const piece = await within(left, reader.read(), unreadable).catch(() => undefined);
    if (!piece) break;
    if (piece.done) return;
    const earned = piece.value.length / PATIENCE.bytesPerMillisecond - (performance.now() - asked);
    left = Math.min(left + earned, PATIENCE.milliseconds);
    yield piece.value;
  }
  throw unreadable();
}
