import { Refusal } from "../refusal.ts";

/** How long a job waits for its turn before it is refused. */
export const QUEUEING = { milliseconds: 60_000 };

interface Queue {
  running: number;
  waiting: Set<() => void>;
}

/** Returns the refusal of heavy work for which there is no room just now. */
export function busy(): Refusal {
  return new Refusal(503, "problems.busy");
}

/** Lets only so many jobs with the same key run at once, and has the rest wait their turn. */
export class Lanes {
  readonly #width: number;
  readonly #queues = new Map<string, Queue>();

  constructor(width: number) {
    this.#width = width;
  }

  /** Waits for a place, which is held until it is disposed of. */
  async enter(key: string = ""): Promise<Disposable> {
    const queue = this.#queues.get(key) ?? { running: 0, waiting: new Set() };
    this.#queues.set(key, queue);
    if (queue.running < this.#width) queue.running++;
    else await turnIn(queue);
    return { [Symbol.dispose]: () => this.#leave(key, queue) };
  }

  async run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const place = await this.enter(key);
    return await Promise.try(job).finally(place[Symbol.dispose]);
  }

  #leave(key: string, queue: Queue): void {
    const [next] = queue.waiting;
    if (queue.waiting.delete(next)) next();
    else if (--queue.running === 0) this.#queues.delete(key);
  }
}

function turnIn({ waiting }: Queue): Promise<void> {
  return new Promise((resolve, reject) => {
    const go = () => (clearTimeout(timer), resolve());
    const timer = setTimeout(() => (waiting.delete(go), reject(busy())), QUEUEING.milliseconds);
    waiting.add(go);
  });
}
