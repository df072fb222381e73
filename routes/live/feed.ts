import type { Dependencies } from "@/routes/dependencies.ts";

/** Something that can be followed live, such as one game. */
export interface Topic<T> {
  /** Equal for all who follow the same thing, so that they share one watch. */
  name: string;
  /** Calls back whenever it may have changed, until the returned function is called. */
  watch(changed: () => void): () => void;
  /** Reads it as it stands, or gives nothing if it is gone. */
  read(): Promise<Snapshot<T> | undefined>;
}

/** A topic's value at one moment. */
export interface Snapshot<T> {
  value: T;
  /** A number that grows with every change that a reader could see. */
  stamp: number;
  /** Milliseconds until it changes with nothing written, as when a pause ends, or Infinity. */
  changesIn: number;
}

/** An open event stream. */
export interface Reader<T> {
  client: string;
  publish(snapshot: Snapshot<T>): void;
  keepAlive(): void;
  close(): void;
}

/** Watches one topic, and sends every change to its readers. */
export class Feed<T> {
  readonly readers = new Set<Reader<T>>();
  readonly #deps: Dependencies;
  readonly #topic: Topic<T>;
  readonly #unwatch: () => void;
  #cancelTimer?: () => void;
  #reading = false;
  #outdated = false;

  constructor(deps: Dependencies, topic: Topic<T>) {
    this.#deps = deps;
    this.#topic = topic;
    this.#unwatch = topic.watch(() => this.refresh());
  }

  /** Reads the topic and sends it. Reads run one at a time, so that updates stay in order. */
  async refresh(): Promise<void> {
    this.#outdated = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#outdated) {
      this.#outdated = false;
      // If the read fails, the streams are closed. Each client reconnects, and gets the error as a
      // response.
      const snapshot = await this.#topic.read().catch(() => undefined);
      if (snapshot) this.#publish(snapshot);
      else this.readers.forEach((reader) => reader.close());
    }
    this.#reading = false;
  }

  stop(): void {
    this.#unwatch();
    this.#cancelTimer?.();
  }

  #publish(snapshot: Snapshot<T>): void {
    this.readers.forEach((reader) => this.#publishTo(reader, snapshot));
    this.#cancelTimer?.();
    if (this.readers.size === 0 || snapshot.changesIn === Infinity) return;
    this.#cancelTimer = this.#deps.clock.after(snapshot.changesIn, () => this.refresh());
  }

  // Nobody awaits a refresh, so an error that escaped it would end the process.
  #publishTo(reader: Reader<T>, snapshot: Snapshot<T>): void {
    try {
      reader.publish(snapshot);
    } catch (error) {
      this.#deps.log(`An event could not be drawn: ${error}`);
      reader.close();
    }
  }
}
