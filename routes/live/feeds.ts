import type { World } from "../world.ts";
import { Feed, type Reader } from "./feed.ts";

// Proxies close a connection that has been silent for about a minute.
const KEEP_ALIVE_MS = 25_000;

/** The feeds of all games that somebody is following on this instance. */
export class Feeds {
  readonly #world: World;
  readonly #feeds = new Map<string, Feed>();
  readonly #streams = new Map<string, number>();
  #cancelKeepAlive?: () => void;

  constructor(world: World) {
    this.#world = world;
    world.closing.addEventListener("abort", () => this.#each((reader) => reader.close()));
  }

  /** Counts the streams that an address has open. */
  openAt(address: string): number {
    return this.#streams.get(address) ?? 0;
  }

  /** Adds a reader, who is told the game as it stands and then every change. */
  join(id: string, reader: Reader): void {
    if (this.#feeds.size === 0) this.#keepAliveLater();
    const feed = this.#feeds.get(id) ?? new Feed(this.#world, id);
    this.#feeds.set(id, feed);
    feed.readers.add(reader);
    this.#count(reader.address, 1);
    if (this.#world.closing.aborted) reader.close();
    else feed.refresh();
  }

  /** Removes a reader, and with the last one the watch and the timers. */
  leave(id: string, reader: Reader): void {
    const feed = this.#feeds.get(id);
    if (!feed?.readers.delete(reader)) return;
    this.#count(reader.address, -1);
    if (feed.readers.size > 0) return;
    feed.stop();
    this.#feeds.delete(id);
    if (this.#feeds.size === 0) this.#cancelKeepAlive?.();
  }

  #count(address: string, change: number): void {
    const open = this.openAt(address) + change;
    if (open > 0) this.#streams.set(address, open);
    else this.#streams.delete(address);
  }

  #keepAliveLater(): void {
    this.#cancelKeepAlive = this.#world.clock.after(KEEP_ALIVE_MS, () => {
      this.#keepAliveLater();
      this.#each((reader) => reader.keepAlive());
    });
  }

  #each(action: (reader: Reader) => void): void {
    this.#feeds.forEach((feed) => feed.readers.forEach(action));
  }
}
