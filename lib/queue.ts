import PQueue from "p-queue";

/** For how long a task waits in a queue before it is refused. */
export const QUEUE_TIMEOUT = { milliseconds: 60_000 };

/** There is no room for a task just now, and it may be sent again later. */
export class Overloaded extends Error {}

/** A queue for each key, which runs a limited number of that key's tasks at once. */
export class KeyedQueue {
  readonly #concurrency: number;
  readonly #queues = new Map<string, PQueue>();

  constructor(concurrency: number) {
    this.#concurrency = concurrency;
  }

  /** Runs a task in its turn, or rejects with `Overloaded` if that does not come in time. */
  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(new Overloaded()), QUEUE_TIMEOUT.milliseconds);
    const queue = this.#queues.get(key) ?? new PQueue({ concurrency: this.#concurrency });
    this.#queues.set(key, queue);
    const start = () => {
      clearTimeout(timer);
      return task();
    };
    return queue.add(start, { signal: waiting.signal }).finally(() => {
      const isIdle = queue.size + queue.pending === 0;
      if (isIdle && this.#queues.get(key) === queue) this.#queues.delete(key);
    });
  }

  /** Waits for a turn, which lasts until the result is disposed of. */
  enter(key: string): Promise<Disposable> {
    return new Promise((resolve, reject) => {
      const hold = () => new Promise<void>((leave) => resolve({ [Symbol.dispose]: leave }));
      this.run(key, hold).catch(reject);
    });
  }
}
