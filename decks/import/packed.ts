import { isBlank } from "@/decks/deck.ts";
import { PICTURE_LIMITS } from "@/decks/picture.ts";
import type { Package, PackedFile } from "./imported.ts";
import { CONTENT_LIMITS } from "./limits.ts";
import { Refused } from "./refusal.ts";
import type { Zip } from "./zip.ts";

type Decode = (bytes: Uint8Array) => Promise<Uint8Array>;

/** Finds a package's file by its path; each path has one object, and a name of its own. */
export type Media = (path: string | undefined, name?: string) => PackedFile | undefined;

/**
 * Looks up media in an archive. A damaged file reads as empty, and a huge one as one byte over the
 * limit.
 */
export function zippedMedia(zip: Zip, decode?: Decode): Media {
  const files = new Map<string, PackedFile>();
  const names = new Set<string>();
  return (path, name) => {
    if (!path || !zip.has(path)) return undefined;
    if (files.has(path)) return files.get(path);
    name ??= path.slice(path.lastIndexOf("/") + 1);
    if (names.has(name)) name = path;
    names.add(name);
    return files.set(path, { name, bytes: () => unpacked(zip, path, decode) }).get(path);
  };
}

async function unpacked(zip: Zip, path: string, decode?: Decode): Promise<Uint8Array> {
  const tooLarge = () => new Uint8Array(PICTURE_LIMITS.bytes + 1);
  if (zip.size(path) > PICTURE_LIMITS.bytes) return tooLarge();
  return await zip.bytes(path).then(decode)
    .catch((error) => error instanceof Refused ? tooLarge() : new Uint8Array());
}

/** The pairs that a package's entries make, and a count of those that make none. */
export function pairsFrom<T>(
  entries: T[],
  pairOf: (entry: T) => Package["pairs"][number],
): Package {
  const pairs = entries.slice(0, CONTENT_LIMITS.pairs).map(pairOf)
    .filter(({ front, back }) => !isBlank(front) && !isBlank(back ?? front));
  return { pairs, unusable: entries.length - pairs.length };
}
