// @ts-types="@types/pg"
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "pg";
import { withTimeout } from "@/lib/timeout.ts";
import type { Connections } from "./postgres_pool.ts";
import { CHANNEL } from "./postgres_schema.ts";
import { Watchers } from "./watchers.ts";

const ECHO_WITHIN_MS = 2000;
const RETRY_MS = { broken: 1000, deaf: 600_000 };

// Some databases charge for each query. So polls and echoes come at a share of the time for which
// nothing that is watched has changed, within these bounds.
const POLLING = { share: 1 / 20, leastMs: 500, mostMs: 10_000 };
const ECHOING = { share: 1 / 2, leastMs: 10_000, mostMs: 300_000 };

// A payload holds 8,000 bytes, and a character takes three at most.
const PAYLOAD_CHARACTERS = 2500;

/**
 * Learns of other instances' writes by `LISTEN`, and polls until that is shown to work. It asks
 * nothing of the database while nothing is watched.
 */
export class PostgresListener {
  readonly #watchers = new Watchers();
  readonly #connections: Connections;
  readonly #versionOf: (name: string) => Promise<string | undefined>;
  readonly #sender = crypto.randomUUID();
  readonly #closing = new AbortController();
  #listening?: Promise<void>;
  #polling?: Promise<void>;
  #hearing = false;
  #activeAt = 0;

  constructor(connections: Connections, versionOf: (name: string) => Promise<string | undefined>) {
    this.#connections = connections;
    this.#versionOf = versionOf;
  }

  watch(name: string, changed: () => void): () => void {
    const unwatch = this.#watchers.add(name, () => {
      this.#activeAt = performance.now();
      changed();
    });
    this.#activeAt = performance.now();
    if (this.#connections.canListen) this.#listening ??= this.#listen();
    this.#polling ??= this.#poll();
    return unwatch;
  }

  /** Tells this instance's watchers of writes to some keys. */
  notify(names: string[]): void {
    for (const name of names) this.#watchers.notify(name);
  }

  /** Returns the notifications that tell the other instances of writes to some keys. */
  payloadsFor(names: string[]): string[] {
    const payloads: string[] = [];
    for (const name of names) {
      const fits = (payloads.at(-1)?.length ?? Infinity) + name.length < PAYLOAD_CHARACTERS;
      payloads.push(`${fits ? payloads.pop() : this.#sender}\n${name}`);
    }
    return payloads;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#listening, this.#polling]);
  }

  get #isNeeded(): boolean {
    return this.#watchers.size > 0 && !this.#closing.signal.aborted;
  }

  async #listen(): Promise<void> {
    do {
      const client = this.#connections.apart();
      const why = await this.#listenOn(client).catch(() => "broken" as const);
      this.#hearing = false;
      await client.end();
      if (why) await this.#rest(RETRY_MS[why]);
    } while (this.#isNeeded);
    this.#listening = undefined;
  }

  // A pooler accepts LISTEN and then delivers nothing, so only an echo proves that it works.
  async #listenOn(client: Client): Promise<keyof typeof RETRY_MS | undefined> {
    const broken = new AbortController();
    client.on("error", () => broken.abort());
    client.on("notification", ({ payload = "" }) => this.#hear(payload));
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    while (this.#isNeeded) {
      if (!await this.#echoes(client)) return this.#hearing ? "broken" : "deaf";
      if (!this.#hearing) this.notify(this.#watchers.names);
      this.#hearing = true;
      await this.#backOff(ECHOING, broken.signal);
      if (broken.signal.aborted) return "broken";
    }
  }

  async #echoes(client: Client): Promise<boolean> {
    const [call, heard] = [crypto.randomUUID(), Promise.withResolvers<boolean>()];
    const hear = ({ payload }: { payload?: string }) => payload === call && heard.resolve(true);
    client.on("notification", hear);
    await this.#connections.query("SELECT pg_notify($1, $2)", [CHANNEL, call]);
    const echoed = await withTimeout(ECHO_WITHIN_MS, heard.promise, Error).catch(() => false);
    client.off("notification", hear);
    return echoed;
  }

  #hear(payload: string): void {
    const [sender, ...names] = payload.split("\n");
    if (sender !== this.#sender) this.notify(names);
  }

  async #poll(): Promise<void> {
    let known = new Map<string, string | undefined>();
    while (await this.#backOff(POLLING), this.#isNeeded) {
      const now = this.#hearing ? new Map() : await this.#versions().catch(() => known);
      for (const [name, version] of now) {
        if (!known.has(name) || known.get(name) !== version) this.#watchers.notify(name);
      }
      known = now;
    }
    this.#polling = undefined;
  }

  async #versions(): Promise<Map<string, string | undefined>> {
    const { names } = this.#watchers;
    const versions = await Promise.all(names.map(this.#versionOf));
    return new Map(names.map((name, at) => [name, versions[at]]));
  }

  // It waits in short steps, so that a change, or the last watcher's leaving, ends a long wait.
  async #backOff(
    { share, leastMs, mostMs }: typeof POLLING,
    cutShort?: AbortSignal,
  ): Promise<void> {
    const from = performance.now();
    const wanted = () => Math.min(mostMs, (performance.now() - this.#activeAt) * share);
    do await this.#rest(leastMs, cutShort); while (
      this.#isNeeded && !cutShort?.aborted && performance.now() - from < wanted()
    );
  }

  async #rest(milliseconds: number, cutShort?: AbortSignal): Promise<void> {
    const { signal: closing } = this.#closing;
    const signal = cutShort ? AbortSignal.any([closing, cutShort]) : closing;
    await sleep(milliseconds, undefined, { signal }).catch(() => {});
  }
}
