import type { Backend, Check, Content, Entry, Key, Slice, Write } from "./backend.ts";
import { PART_BYTES, partKeys, type Parts, readParts, writeParts } from "./kv_parts.ts";

// Text is kept as UTF-8 bytes, because one emoji would double the size of a whole string.
type Value = { expires: number } & ({ bytes: Uint8Array } | { parts: Parts });

// Deploy does not promise that a watch sees another instance's writes.
const POLL_MS = 2000;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A back end on Deno KV, which any number of instances can share. */
export class KvBackend implements Backend {
  readonly #kv: Deno.Kv;
  readonly #now: () => number;

  constructor(kv: Deno.Kv, now: () => number) {
    this.#kv = kv;
    this.#now = now;
  }

  async get(key: Key): Promise<Entry | undefined> {
    return this.#entryOf(await this.#kv.get<Value>(key));
  }

  async list(prefix: Key, { limit, reverse, after }: Slice): Promise<Entry[]> {
    const rest = after && (reverse ? { end: after } : { start: [...after, ""] });
    const found = await Array.fromAsync(
      this.#kv.list<Value>({ prefix, ...rest }, { limit, reverse }),
    );
    const entries = await Promise.all(found.map((stored) => this.#entryOf(stored)));
    return entries.filter((entry) => entry !== undefined);
  }

  async commit(checks: Check[], writes: Write[]): Promise<boolean> {
    const operation = this.#kv.atomic();
    for (const { key, version } of checks) {
      const [versionstamp = null, id, count] = version?.split(" ") ?? [];
      operation.check({ key, versionstamp });
      const replaced = id && writes.some((write) => write.key.join("/") === key.join("/"));
      if (replaced) partKeys({ id, count: Number(count) }).forEach((key) => operation.delete(key));
    }
    const spread: Parts[] = [];
    for (const { key, content } of writes) {
      if (content) operation.set(key, await this.#valueOf(content, spread), this.#expiry(content));
      else operation.delete(key);
    }
    const { ok } = await operation.commit();
    if (!ok) await Promise.all(spread.flatMap(partKeys).map((key) => this.#kv.delete(key)));
    return ok;
  }

  watch(key: Key, changed: () => void): () => void {
    const reader = this.#kv.watch([key]).getReader();
    const poll = setInterval(changed, POLL_MS);
    const follow = async (): Promise<void> => {
      while (!(await reader.read()).done) changed();
    };
    // If the watch breaks, the poll carries on.
    follow().catch(() => {});
    return () => {
      clearInterval(poll);
      reader.cancel().catch(() => {});
    };
  }

  close(): void {
    this.#kv.close();
  }

  #expiry({ expires }: Content): { expireIn: number } {
    return { expireIn: Math.max(1, expires - this.#now()) };
  }

  async #valueOf(content: Content, spread: Parts[]): Promise<Value> {
    const bytes = encoder.encode(content.text);
    if (bytes.length <= PART_BYTES) return { expires: content.expires, bytes };
    const parts = await writeParts(this.#kv, bytes, this.#expiry(content).expireIn);
    spread.push(parts);
    return { expires: content.expires, parts };
  }

  // A long entry's version names its parts, so that the commit which replaces it can remove them.
  async #entryOf(stored: Deno.KvEntryMaybe<Value>): Promise<Entry | undefined> {
    const { value, versionstamp } = stored;
    if (value === null) return;
    const head = { key: stored.key as Key, expires: value.expires };
    if ("bytes" in value) {
      return { ...head, version: versionstamp!, text: decoder.decode(value.bytes) };
    }
    const version = `${versionstamp} ${value.parts.id} ${value.parts.count}`;
    const text = await readParts(this.#kv, value.parts);
    if (text !== undefined) return { ...head, version, text };
    const again = await this.#kv.get<Value>(stored.key);
    if (again.versionstamp !== versionstamp) return this.#entryOf(again);
    // KV has expired the parts first. The version is still needed to write over what is left.
    return { ...head, version, text: "", expires: 0 };
  }
}
