import { Buffer } from "node:buffer";
import { MEDIA, mediaIn, type Side, type Sides } from "./deck.ts";
import type { Source } from "./import/imported.ts";
import type { Listing } from "./list/fitting.ts";
import { pairsRead } from "./listing.ts";
import type { Medium } from "./media.ts";

// The JSON overhead of one pair.
const BYTES_A_PAIR = 50;

/** Returns about how many bytes some pairs take in the store, without their media. */
export function bytesOfPairs(pairs: readonly Sides<unknown>[]): number {
  const weight = ({ text = "", name = "" }: Side<unknown> = {}) => Buffer.byteLength(text + name);
  return pairs.reduce(
    (sum, { front, back }) => sum + weight(front) + weight(back) + BYTES_A_PAIR,
    0,
  );
}

/** Returns about how many bytes a list takes that is kept for reading it another way. */
export function bytesOfSource(source: Source): number {
  const [content] = Object.values(source);
  return Buffer.byteLength(typeof content === "string" ? content : JSON.stringify(content));
}

/** Returns how many bytes some media take, each once, as base64. */
export function bytesOfMedia(media: readonly Medium[]): number {
  const sizes = new Map(media.map(({ hash, size }) => [hash, size]));
  return Math.ceil(sizes.values().reduce((sum, size) => sum + size, 0) * 4 / 3);
}

/** Estimates the bytes that a batch will take in the store, with its list and its media. */
export function bytesOfBatch(
  { pairs, listing }: { pairs: Sides<Medium>[]; listing?: Listing },
): number {
  const list = listing
    ? bytesOfPairs(pairsRead(listing.reading)) + bytesOfSource(listing.source)
    : 0;
  return list + bytesOfPairs(pairs) + bytesOfMedia(MEDIA.flatMap((kind) => mediaIn(pairs, kind)));
}
