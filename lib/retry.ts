import { setTimeout as sleep } from "node:timers/promises";

const PAUSE_MS = { first: 2, longest: 100 };

/** Repeats a call while it fails because something is busy, for some time at most. */
export async function retryWhile<T>(
  isBusy: (error: unknown) => boolean,
  milliseconds: number,
  call: () => Promise<T>,
): Promise<T> {
  const until = performance.now() + milliseconds;
  for (let pause = PAUSE_MS.first;; pause = Math.min(pause * 2, PAUSE_MS.longest)) {
    try {
      return await call();
    } catch (error) {
      if (!isBusy(error) || performance.now() > until) throw error;
      await sleep(pause);
    }
  }
}
