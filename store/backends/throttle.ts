const WIDTH = { least: 2, probing: 6, most: 64 };
const PROOF_LASTS_MS = 1000;

/**
 * Limits the calls in flight to as many as the database has recently been answering. KV's client
 * retries a call for ever, even after we have timed it out, so they would otherwise pile up in an
 * outage.
 */
export class Throttle {
  readonly #timeoutMs: number;
  readonly #waiting = new Set<() => void>();
  #underWay = 0;
  #width = WIDTH.least;
  #answeredAt = -Infinity;
  #sentAt = -Infinity;

  /**
   * `timeoutMs` is how long a call waits to be sent, and the interval between probes of a silent
   * database.
   */
  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
  }

  async run<T>(call: () => Promise<T>): Promise<T> {
    if (this.#hasRoom()) this.#underWay++;
    else await this.#turn();
    this.#sentAt = performance.now();
    try {
      return await call();
    } finally {
      this.#answered();
    }
  }

  #hasRoom(): boolean {
    const now = performance.now();
    if (now - this.#answeredAt > PROOF_LASTS_MS) this.#width = WIDTH.least;
    // The calls in flight may be stuck on a dead connection, so one more is allowed as a probe.
    const width = now - this.#sentAt > this.#timeoutMs ? WIDTH.probing : WIDTH.least;
    return this.#underWay < Math.max(width, this.#width);
  }

  #turn(): Promise<void> {
    return new Promise((resolve, reject) => {
      const go = () => (clearTimeout(timer), resolve());
      const timer = setTimeout(() => {
        this.#waiting.delete(go);
        reject(new Error("earlier calls have had no answer"));
      }, this.#timeoutMs);
      this.#waiting.add(go);
    });
  }

  #answered(): void {
    this.#underWay--;
    this.#answeredAt = performance.now();
    this.#width = Math.min(Math.max(this.#width + 1, this.#underWay + 1), WIDTH.most);
    for (const go of this.#waiting) {
      if (this.#underWay >= this.#width) break;
      this.#waiting.delete(go);
      this.#underWay++;
      go();
    }
  }
}
