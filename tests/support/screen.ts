import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "./client.ts";

/** Follows an event stream as a page does: it keeps the last view, and reconnects if it ends. */
export class Screen implements AsyncDisposable {
  view = "";
  connections = 0;
  readonly #closing = new AbortController();
  readonly #following: Promise<void>;

  constructor(viewer: Client, path: string) {
    this.#following = this.#follow(viewer, path);
  }

  /** Waits until the view matches, for 20 seconds at most. */
  async shows(pattern: RegExp): Promise<void> {
    for (let tries = 0; !pattern.test(this.view); tries++) {
      if (tries === 2000) throw new Error(`The screen never showed ${pattern}.`);
      await sleep(10);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    await this.#following;
  }

  async #follow(viewer: Client, path: string): Promise<void> {
    while (!this.#closing.signal.aborted) {
      await this.#read(viewer, path).catch(() => {});
      await sleep(100);
    }
  }

  async #read({ origin, cookie }: Client, path: string): Promise<void> {
    const response = await fetch(origin + path, {
      headers: { cookie },
      signal: this.#closing.signal,
    });
    this.connections++;
    let unread = "";
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      const events = (unread + text).split("\n\n");
      unread = events.pop()!;
      this.view = events.findLast((event) => event.startsWith("data:")) ?? this.view;
    }
  }
}
