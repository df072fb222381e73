// @ts-types="@types/pg"
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "pg";
import { withTimeout } from "@/lib/timeout.ts";
import type { Connections } from "./postgres_pool.ts";
import { CHANNEL } from "./postgres_schema.ts";
import { Watchers } from "./watchers.ts";

const POLL_MS = 500;
const ECHO = { everyMs: 10_000, withinMs: 2000 };
const RETRY_MS = { broken: 1000, deaf: 60_000 };

// A payload holds 8,000 bytes, and a character takes three at most.
const PAYLOAD_CHARACTERS = 2500;

/** Learns of other instances' writes by `LISTEN`, and polls until that is shown to work. */
export class PostgresListener {
  readonly watchers = new Watchers();
  readonly #connections: Connections;
  readonly #versionOf: (name: string) => Promise<string | undefined>;
  readonly #sender = crypto.randomUUID();
  readonly #closing = new AbortController();
  #running?: Promise<unknown>;
  #hearing = false;

  constructor(connections: Connections, versionOf: (name: string) => Promise<string | undefined>) {
    this.#connections = connections;
    this.#versionOf = versionOf;
  }

  watch(name: string, changed: () => void): () => void {
    this.#running ??= Promise.all([this.#listen(), this.#poll()]);
    return this.watchers.add(name, changed);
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
    await this.#running;
  }

  async #listen(): Promise<void> {
    while (!this.#closing.signal.aborted) {
      const client = this.#connections.apart();
      const why = await this.#listenOn(client).then(() => "deaf" as const, () => "broken" as const);
      this.#hearing = false;
      await client.end();
      await this.#rest(RETRY_MS[why]);
    }
  }

  // A pooler accepts LISTEN and then delivers nothing, so only an echo proves that it works.
  async #listenOn(client: Client): Promise<void> {
    const broken = new AbortController();
    client.on("error", () => broken.abort());
    client.on("notification", ({ payload = "" }) => this.#hear(payload));
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    while (!this.#closing.signal.aborted && await this.#echoes(client)) {
      if (!this.#hearing) this.watchers.names.forEach((name) => this.watchers.notify(name));
      this.#hearing = true;
      await this.#rest(ECHO.everyMs, broken.signal);
      broken.signal.throwIfAborted();
    }
    if (this.#hearing) throw new Error("The connection has gone silent.");
  }

  async #echoes(client: Client): Promise<boolean> {
    const [call, heard] = [crypto.randomUUID(), Promise.withResolvers<boolean>()];
    const hear = ({ payload }: { payload?: string }) => payload === call && heard.resolve(true);
    client.on("notification", hear);
    await this.#connections.query("SELECT pg_notify($1, $2)", [CHANNEL, call]);
    const echoed = await withTimeout(ECHO.withinMs, heard.promise, Error).catch(() => false);
    client.off("notification", hear);
    return echoed;
  }

  #hear(payload: string): void {
    const [sender, ...names] = payload.split("\n");
    if (sender !== this.#sender) names.forEach((name) => this.watchers.notify(name));
  }

  async #poll(): Promise<void> {
    let known = new Map<string, string | undefined>();
    while (await this.#rest(POLL_MS), !this.#closing.signal.aborted) {
      const now = this.#hearing ? new Map() : await this.#versions().catch(() => known);
      for (const [name, version] of now) {
        if (!known.has(name) || known.get(name) !== version) this.watchers.notify(name);
      }
      known = now;
    }
  }

  async #versions(): Promise<Map<string, string | undefined>> {
    const { names } = this.watchers;
    const versions = await Promise.all(names.map(this.#versionOf));
    return new Map(names.map((name, at) => [name, versions[at]]));
  }

  async #rest(milliseconds: number, cutShort?: AbortSignal): Promise<void> {
    const { signal: closing } = this.#closing;
    const signal = cutShort ? AbortSignal.any([closing, cutShort]) : closing;
    await sleep(milliseconds, undefined, { signal }).catch(() => {});
  }
}
