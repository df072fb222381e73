import { KeyedQueue, Overloaded } from "@/lib/queue.ts";

/** What one instance takes on at once: tasks, uploads from one address, and the bytes of all uploads. */
export const HEAVY_LIMITS = { tasks: 2, uploadsPerAddress: 4, bytes: 1024 * 1024 * 1024 };

/** One instance's limits on heavy work. */
export class HeavyWork {
  readonly #tasks = new KeyedQueue(HEAVY_LIMITS.tasks);
  readonly #tasksByAddress = new KeyedQueue(1);
  readonly #uploadsByAddress = new KeyedQueue(HEAVY_LIMITS.uploadsPerAddress);
  #bytes = 0;

  /** Runs a task in its turn. An address has one task in the queue at a time, so it cannot fill it. */
  run<T>(address: string, task: () => Promise<T>): Promise<T> {
    return this.#tasksByAddress.run(address, () => this.#tasks.run("", task));
  }

  /** Waits until an address may send one more long body. */
  admitUpload(address: string): Promise<Disposable> {
    return this.#uploadsByAddress.enter(address);
  }

  /** Counts bytes in temporary files until the result is disposed of, and refuses too many. */
  reserve(bytes: number): Disposable {
    if (this.#bytes + bytes > HEAVY_LIMITS.bytes) throw new Overloaded();
    this.#bytes += bytes;
    return { [Symbol.dispose]: () => void (this.#bytes -= bytes) };
  }
}
