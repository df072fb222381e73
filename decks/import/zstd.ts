import { Buffer } from "node:buffer";
import zlib from "node:zlib";
import { allowance } from "./refusal.ts";

/** Unpacks Zstandard a small piece at a time, and no further than is read. */
export function unzstd(packed: Uint8Array): AsyncIterable<Uint8Array> {
  return zlib.createZstdDecompress().end(packed);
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
