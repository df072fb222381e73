import type { Dependencies } from "@/routes/dependencies.ts";
import { Feed, type Reader, type Topic } from "./feed.ts";

// The keep-alive interval. A page that gets nothing for a little longer than this reconnects.
const KEEP_ALIVE_MS = 10_000;

/** The feeds of all topics that somebody is following on this instance. */
export class Feeds {
  readonly #deps: Dependencies;
  readonly #feeds = new Map<string, Feed<unknown>>();
  readonly #streams = new Map<string, number>();
  #cancelKeepAlive?: () => void;

  constructor(deps: Dependencies) {
    this.#deps = deps;
    deps.closing.addEventListener("abort", () => this.#each((reader) => reader.close()));
  }

  /** Counts the streams that a client has open. */
  openAt(client: string): number {
    return this.#streams.get(client) ?? 0;
  }

  /** Adds a reader, which is sent the topic's current value and then every change. */
  join<T>(topic: Topic<T>, reader: Reader<T>): void {
    if (this.#feeds.size === 0) this.#keepAliveLater();
    const feed = this.#feeds.get(topic.name) ?? new Feed<unknown>(this.#deps, topic);
    this.#feeds.set(topic.name, feed);
    feed.readers.add(reader);
    this.#count(reader.client, 1);
    if (this.#deps.closing.aborted) reader.close();
    else feed.refresh();
  }

  /** Removes a reader, and with the last one the watch and the timers. */
  leave<T>(topic: Topic<T>, reader: Reader<T>): void {
    const feed = this.#feeds.get(topic.name);
    if (!feed?.readers.delete(reader)) return;
    this.#count(reader.client, -1);
    if (feed.readers.size > 0) return;
    feed.stop();
    this.#feeds.delete(topic.name);
    if (this.#feeds.size === 0) this.#cancelKeepAlive?.();
  }

  #count(client: string, change: number): void {
    const open = this.openAt(client) + change;
    if (open > 0) this.#streams.set(client, open);
    else this.#streams.delete(client);
  }

  #keepAliveLater(): void {
    this.#cancelKeepAlive = this.#deps.clock.after(KEEP_ALIVE_MS, () => {
      this.#keepAliveLater();
      this.#each((reader) => reader.keepAlive());
    });
  }

  #each(action: (reader: Reader<unknown>) => void): void {
    this.#feeds.forEach((feed) => feed.readers.forEach(action));
  }
}
