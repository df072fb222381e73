import { Buffer } from "node:buffer";
import zlib from "node:zlib";
import { allowance, Refused } from "./refusal.ts";

/** Unpacks Zstandard a small piece at a time, and no further than is read. */
export function unzstd(packed: Uint8Array): AsyncIterable<Uint8Array> {
  try {
    return zlib.createZstdDecompress().end(packed);
  } catch {
    // Older versions of Deno have the function, but no decoder behind it.
    throw new Refused("newer-anki");
  }
}

/** Unpacks Zstandard whole, and refuses it once it passes `most` bytes or a shared allowance. */
export async function unzstdWhole(
  packed: Uint8Array,
  most: number,
  spendShared?: (bytes: number) => void,
): Promise<Uint8Array> {
  const spend = allowance(most, "archive-too-large");
  const chunks = [];
  for await (const chunk of unzstd(packed)) {
    spend(chunk.length);
    spendShared?.(chunk.length);
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks));
}
