import { onceUnlocked } from "./kv_lock.ts";

/** Names the keys over which a text too long for one KV value is spread. */
export interface Parts {
  id: string;
  count: number;
}

/** Parts that no record refers to yet, with the versionstamp of the marker that lists them. */
export interface LooseParts extends Parts {
  noted: string;
}

const [PARTS, LOOSE] = ["parts", "loose-parts"];

/** The key prefixes of parts, and of the markers of loose parts. */
export const PART_KINDS: string[] = [PARTS, LOOSE];

/** The most bytes kept in one value, leaving room under KV's 64 KiB for its wrapping. */
export const PART_BYTES = 65_000;

// KV takes 800 KiB in one commit, and reads 10 keys at once.
const PARTS_AT_ONCE = 10;

/**
 * Stores bytes under new keys. A marker is written first, so that they can be cleaned up if no
 * commit adopts them.
 */
export async function writeParts(
  kv: Deno.Kv,
  bytes: Uint8Array,
  expireIn: number,
): Promise<LooseParts> {
  const parts = { id: crypto.randomUUID(), count: Math.ceil(bytes.length / PART_BYTES) };
  const { versionstamp: noted } = await onceUnlocked(() =>
    kv.set([LOOSE, parts.id], parts, { expireIn })
  );
  for (const keys of batches(parts)) {
    const operation = kv.atomic();
    for (const key of keys) {
      const from = key[2] * PART_BYTES;
      operation.set(key, bytes.slice(from, from + PART_BYTES), { expireIn });
    }
    await onceUnlocked(() => operation.commit());
  }
  return { ...parts, noted };
}

/**
 * Makes a commit remove the marker of loose parts, and fail if they have been cleaned up meanwhile.
 */
export function adopt(operation: Deno.AtomicOperation, { id, noted }: LooseParts): void {
  operation.check({ key: [LOOSE, id], versionstamp: noted }).delete([LOOSE, id]);
}

/** Removes parts that their commit has not adopted and never will. */
export async function dropParts(kv: Deno.Kv, parts: Parts): Promise<void> {
  await onceUnlocked(() => removal(kv, parts).delete([LOOSE, parts.id]).commit());
}

/**
 * Removes all loose parts, such as those left by a crash. A writer that is still running then
 * retries.
 */
export async function dropUnadopted(kv: Deno.Kv): Promise<void> {
  for await (const note of kv.list<Parts>({ prefix: [LOOSE] })) {
    await onceUnlocked(() => removal(kv, note.value).check(note).delete(note.key).commit());
  }
}

/** Reads the parts back as text, or nothing if they have been replaced meanwhile. */
export async function readParts(kv: Deno.Kv, parts: Parts): Promise<string | undefined> {
  const found = await Promise.all(batches(parts).map((keys) => kv.getMany(keys)));
  const values = found.flat().map(({ value }) => value as Uint8Array<ArrayBuffer> | null);
  return values.every((value) => value !== null) ? new Blob(values).text() : undefined;
}

/** Lists the keys that the parts are stored under. */
export function partKeys({ id, count }: Parts): [string, string, number][] {
  return Array.from({ length: count }, (_, index) => [PARTS, id, index]);
}

function removal(kv: Deno.Kv, parts: Parts): Deno.AtomicOperation {
  return partKeys(parts).reduce((operation, key) => operation.delete(key), kv.atomic());
}

function batches(parts: Parts): [string, string, number][][] {
  const keys = partKeys(parts);
  return Array.from(
    { length: Math.ceil(keys.length / PARTS_AT_ONCE) },
    (_, batch) => keys.slice(batch * PARTS_AT_ONCE, (batch + 1) * PARTS_AT_ONCE),
  );
}
