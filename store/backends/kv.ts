import type { Backend, Check, Content, Head, Key, Slice, StoredEntry, Write } from "./backend.ts";
import { onceUnlocked } from "./kv_lock.ts";
import {
  adopt,
  dropParts,
  dropUnadopted,
  type LooseParts,
  PART_BYTES,
  PART_KINDS,
  partKeys,
  type Parts,
  readParts,
  writeParts,
} from "./kv_parts.ts";
import { KvWatch, type WatchHealth } from "./kv_watch.ts";
import { nameOf } from "./names.ts";

// Text is kept as UTF-8 bytes, because one emoji would double the size of a whole string.
type Value = { expires: number } & ({ bytes: Uint8Array } | { parts: Parts });

const PAGE = 200;
const RECEIPTS = "receipts";
const RECEIPT_MS = 60 * 60 * 1000;
const OWN_KINDS = [...PART_KINDS, RECEIPTS];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A back end on Deno KV, which any number of instances can share. */
export class KvBackend implements Backend {
  readonly #kv: Deno.Kv;
  readonly #now: () => number;
  readonly #trust: WatchHealth = { missedAt: -Infinity };

  constructor(kv: Deno.Kv, now: () => number) {
    this.#kv = kv;
    this.#now = now;
  }

  async get(key: Key): Promise<StoredEntry | undefined> {
    return this.#entryOf(await this.#kv.get<Value>(key));
  }

  async peek(key: Key): Promise<Head | undefined> {
    const { value, versionstamp } = await this.#kv.get<Value>(key);
    return value ? headOf(value, versionstamp) : undefined;
  }

  async list(prefix: Key, slice: Slice): Promise<StoredEntry[]> {
    const found = await this.#stored(prefix, slice);
    const entries = await Promise.all(found.map((stored) => this.#entryOf(stored)));
    return entries.filter((entry) => entry !== undefined);
  }

  async commit(checks: Check[], writes: Write[]): Promise<boolean> {
    const operation = this.#checking(checks, writes);
    const spread: LooseParts[] = [];
    for (const { key, content } of writes) {
      if (content) operation.set(key, await this.#valueOf(content, spread), this.#expiry(content));
      else operation.delete(key);
    }
    for (const parts of spread) adopt(operation, parts);
    const applied = await this.#commitOnce(operation);
    if (!applied) await Promise.all(spread.map((parts) => dropParts(this.#kv, parts)));
    return applied;
  }

  watch(key: Key, changed: () => void): () => void {
    const watch = new KvWatch(this.#kv, key, changed, this.#trust);
    return () => watch.end();
  }

  async *scan(): AsyncGenerator<StoredEntry> {
    for await (const stored of this.#everyStored()) {
      const entry = await this.#entryOf(stored);
      if (entry) yield entry;
    }
  }

  async size(): Promise<number> {
    let bytes = 0;
    for await (const { key, value } of this.#everyStored()) {
      const text = "bytes" in value ? value.bytes.length : value.parts.count * PART_BYTES;
      bytes += nameOf(key as Key).length + text;
    }
    return bytes;
  }

  sweep(): Promise<void> {
    return dropUnadopted(this.#kv);
  }

  scrub(): Promise<void> {
    return dropUnadopted(this.#kv);
  }

  close(): void {
    this.#kv.close();
  }

  // KV's client sends a commit again if its answer is lost, so a failed check may be its own write.
  async #commitOnce(operation: Deno.AtomicOperation): Promise<boolean> {
    const key = [RECEIPTS, crypto.randomUUID()];
    operation.check({ key, versionstamp: null }).set(key, true, { expireIn: RECEIPT_MS });
    const commit = () => onceUnlocked(() => operation.commit());
    // KV's client does not retry a response that breaks off half-way, so that case is retried here.
    const { ok } = await commit().catch(commit);
    return ok || (await this.#kv.get(key)).value === true;
  }

  #checking(checks: Check[], writes: Write[]): Deno.AtomicOperation {
    const operation = this.#kv.atomic();
    for (const { key, version } of checks) {
      const [versionstamp = null, id, count] = version?.split(" ") ?? [];
      operation.check({ key, versionstamp });
      const replaced = id && writes.some((write) => nameOf(write.key) === nameOf(key));
      if (replaced) partKeys({ id, count: Number(count) }).forEach((key) => operation.delete(key));
    }
    return operation;
  }

  // A listing of all records skips the keys that hold parts and receipts. `true` sorts after any
  // text.
  async #stored(prefix: Key, slice: Slice, from?: Deno.KvKey): Promise<Deno.KvEntry<Value>[]> {
    const { limit, reverse, after } = slice;
    const rest = after && (reverse ? { end: after } : { start: [...after, ""] });
    const selector = { prefix, ...from ? { start: from } : rest };
    const found = await Array.fromAsync(this.#kv.list<Value>(selector, { limit, reverse }));
    const own = found.findIndex(({ key }) => OWN_KINDS.includes(key[0] as string));
    if (own < 0) return found;
    const beyond = await this.#stored(prefix, { limit: limit - own }, [found[own].key[0], true]);
    return [...found.slice(0, own), ...beyond];
  }

  async *#everyStored(): AsyncGenerator<Deno.KvEntry<Value>> {
    let after: Key | undefined;
    do {
      const page = await this.#stored([], { limit: PAGE, after });
      yield* page;
      after = page.at(-1)?.key as Key | undefined;
    } while (after);
  }

  #expiry({ expires }: Content): { expireIn: number } {
    return { expireIn: Math.max(1, expires - this.#now()) };
  }

  async #valueOf(content: Content, spread: LooseParts[]): Promise<Value> {
    const bytes = encoder.encode(content.text);
    if (bytes.length <= PART_BYTES) return { expires: content.expires, bytes };
    const loose = await writeParts(this.#kv, bytes, this.#expiry(content).expireIn);
    spread.push(loose);
    return { expires: content.expires, parts: { id: loose.id, count: loose.count } };
  }

  async #entryOf(stored: Deno.KvEntryMaybe<Value>): Promise<StoredEntry | undefined> {
    const { value, versionstamp } = stored;
    if (value === null) return;
    const head = { key: stored.key as Key, ...headOf(value, versionstamp!) };
    if ("bytes" in value) return { ...head, text: decoder.decode(value.bytes) };
    const text = await readParts(this.#kv, value.parts);
    if (text !== undefined) return { ...head, text };
    const again = await this.#kv.get<Value>(stored.key);
    if (again.versionstamp !== versionstamp) return this.#entryOf(again);
    // KV has expired the parts before the record. Its version is still needed to overwrite it.
    return { ...head, text: "", expires: 0 };
  }
}

// A long entry's version names its parts, so that the commit which replaces it can remove them.
function headOf(value: Value, versionstamp: string): Head {
  const parts = "parts" in value ? ` ${value.parts.id} ${value.parts.count}` : "";
  return { version: versionstamp + parts, expires: value.expires };
}
