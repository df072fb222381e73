import { PICTURE_LIMITS } from "../picture.ts";
import type { Package, PackedFile, PackedSide } from "./imported.ts";
import { CONTENT_LIMITS } from "./limits.ts";
import type { Zip } from "./zip.ts";

/** Finds a package's file by its path; one path always gives the same object. */
export type Media = (path: string | undefined, name?: string) => PackedFile | undefined;

/** The media of an archive; a damaged file unpacks as empty, and a huge one as just too large. */
export function mediaIn(zip: Zip, decode?: (bytes: Uint8Array) => Promise<Uint8Array>): Media {
  const files = new Map<string, PackedFile>();
  const bytes = async (path: string) => {
    if (zip.size(path) > PICTURE_LIMITS.bytes) return new Uint8Array(PICTURE_LIMITS.bytes + 1);
    return await zip.bytes(path).then(decode).catch(() => new Uint8Array());
  };
  return (path, name) => {
    if (!path || !zip.has(path)) return undefined;
    name ??= path.slice(path.lastIndexOf("/") + 1);
    if (!files.has(path)) files.set(path, { name, bytes: () => bytes(path) });
    return files.get(path);
  };
}

/** Whether a side has something to show or play. */
export function isFilled(side: PackedSide): boolean {
  return !!(side.text || side.picture || side.sound);
}

/** The pairs that a package's entries make, and a count of those that make none. */
export function pairsFrom<T>(
  entries: T[],
  pairOf: (entry: T) => Package["pairs"][number],
): Package {
  const pairs = entries.slice(0, CONTENT_LIMITS.pairs).map(pairOf)
    .filter(({ front, back }) => isFilled(front) && (!back || isFilled(back)));
  return { pairs, unusable: entries.length - pairs.length };
}
