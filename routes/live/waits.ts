import type { World } from "../world.ts";

/** Holds requests until a moment comes, and lets them all go when the server is stopping. */
export class Waits {
  readonly #world: World;
  readonly #held = new Set<() => void>();

  constructor(world: World) {
    this.#world = world;
    world.closing.addEventListener("abort", () => this.#held.forEach((release) => release()));
  }

  async until(moment: number): Promise<void> {
    const { clock, closing } = this.#world;
    // A timer can fire a millisecond before the clock agrees.
    while (clock.now() < moment && !closing.aborted) await this.#hold(moment - clock.now());
  }

  async #hold(milliseconds: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const cancel = this.#world.clock.after(milliseconds, resolve);
    this.#held.add(resolve);
    await promise;
    this.#held.delete(resolve);
    cancel();
  }
}
