/** The most items in a batch, and the most batches in flight. */
export interface BatchLimits {
  items: number;
  atOnce: number;
}

interface Waiting<In, Out> extends PromiseWithResolvers<Out> {
  item: In;
}

/**
 * Batches the calls made in one event-loop turn, or while earlier batches are in flight, into one
 * round trip.
 */
export class Batcher<In, Out> {
  readonly #limits: BatchLimits;
  readonly #send: (items: In[]) => Promise<Out[]>;
  readonly #waiting: Waiting<In, Out>[] = [];
  #underWay = 0;
  #planned = false;

  constructor(limits: BatchLimits, send: (items: In[]) => Promise<Out[]>) {
    this.#limits = limits;
    this.#send = send;
  }

  add(item: In): Promise<Out> {
    const waiting = { item, ...Promise.withResolvers<Out>() };
    this.#waiting.push(waiting);
    this.#plan();
    return waiting.promise;
  }

  #plan(): void {
    if (this.#planned || this.#waiting.length === 0) return;
    if (this.#underWay === this.#limits.atOnce) return;
    this.#planned = true;
    setImmediate(() => this.#flush());
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting.splice(0, this.#limits.items);
    this.#planned = false;
    this.#underWay++;
    this.#plan();
    try {
      const answers = await this.#send(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, at) => resolve(answers[at]));
    } catch (error) {
      // The queued calls are rejected too. Otherwise they would fail one batch at a time, while
      // more pile up.
      for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
    }
    this.#underWay--;
    this.#plan();
  }
}
