import { KeyedQueue, Overloaded } from "@/lib/queue.ts";

/** What one instance takes on at once: jobs, uploads from one address, and the bytes of all uploads. */
export const AT_ONCE = { jobs: 2, uploadsPerAddress: 4, bytes: 1024 * 1024 * 1024 };

/** One instance's limits on heavy work. */
export class HeavyWork {
  readonly #jobs = new KeyedQueue(AT_ONCE.jobs);
  readonly #jobsByAddress = new KeyedQueue(1);
  readonly #uploadsByAddress = new KeyedQueue(AT_ONCE.uploadsPerAddress);
  #bytes = 0;

  /** Runs a job in its turn. An address has one job in the queue at a time, so it cannot fill it. */
  run<T>(address: string, job: () => Promise<T>): Promise<T> {
    return this.#jobsByAddress.run(address, () => this.#jobs.run("", job));
  }

  /** Waits until an address may send one more long body. */
  admitUpload(address: string): Promise<Disposable> {
    return this.#uploadsByAddress.enter(address);
  }

  /** Counts bytes in temporary files until the result is disposed of, and refuses too many. */
  reserve(bytes: number): Disposable {
    if (this.#bytes + bytes > AT_ONCE.bytes) throw new Overloaded();
    this.#bytes += bytes;
    return { [Symbol.dispose]: () => void (this.#bytes -= bytes) };
  }
}
