import type { Dependencies } from "@/routes/dependencies.ts";

/** Holds requests for a while, and lets them all go when the server is stopping. */
export class HeldTicks {
  readonly #deps: Dependencies;
  readonly #held = new Set<() => void>();

  constructor(deps: Dependencies) {
    this.#deps = deps;
    deps.closing.addEventListener("abort", () => this.#held.forEach((release) => release()));
  }

  /** Waits until a moment. If the clock is set back meanwhile, the wait does not get longer. */
  async until(moment: number): Promise<void> {
    const { clock } = this.#deps;
    await this.#hold(moment - clock.now());
    // A timer can fire a millisecond or two before the clock agrees.
    await this.#hold(Math.min(moment - clock.now(), 3) * 2);
  }

  async #hold(milliseconds: number): Promise<void> {
    if (milliseconds <= 0 || this.#deps.closing.aborted) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const cancel = this.#deps.clock.after(milliseconds, resolve);
    this.#held.add(resolve);
    await promise;
    this.#held.delete(resolve);
    cancel();
  }
}
