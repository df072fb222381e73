/** Names the keys over which a text too long for one KV value is spread. */
export interface Parts {
  id: string;
  count: number;
}

/** The most bytes kept in one value, leaving room under KV's 64 KiB for its wrapping. */
export const PART_BYTES = 65_000;

// KV takes 800 KiB in one commit, and reads 10 keys at once.
const PARTS_AT_ONCE = 10;

/** Stores bytes under fresh keys, which nothing points to until the caller's own commit. */
export async function writeParts(kv: Deno.Kv, bytes: Uint8Array, expireIn: number): Promise<Parts> {
  const parts = { id: crypto.randomUUID(), count: Math.ceil(bytes.length / PART_BYTES) };
  for (const keys of batches(parts)) {
    const operation = kv.atomic();
    for (const key of keys) {
      const from = key[2] * PART_BYTES;
      operation.set(key, bytes.slice(from, from + PART_BYTES), { expireIn });
    }
    await operation.commit();
  }
  return parts;
}

/** Reads the parts back as text, or nothing if they have been replaced meanwhile. */
export async function readParts(kv: Deno.Kv, parts: Parts): Promise<string | undefined> {
  const found = await Promise.all(batches(parts).map((keys) => kv.getMany(keys)));
  const values = found.flat().map(({ value }) => value as Uint8Array<ArrayBuffer> | null);
  return values.every((value) => value !== null) ? new Blob(values).text() : undefined;
}

/** Lists the keys that the parts are stored under. */
export function partKeys({ id, count }: Parts): [string, string, number][] {
  return Array.from({ length: count }, (_, index) => ["parts", id, index]);
}

function batches(parts: Parts): [string, string, number][][] {
  const keys = partKeys(parts);
  return Array.from(
    { length: Math.ceil(keys.length / PARTS_AT_ONCE) },
    (_, batch) => keys.slice(batch * PARTS_AT_ONCE, (batch + 1) * PARTS_AT_ONCE),
  );
}
