import { setTimeout as sleep } from "node:timers/promises";

const REST_MS = 3;

let last: Promise<unknown> = Promise.resolve();

/**
 * Waits until those who asked earlier have had their turn and other requests a moment of their own,
 * so that many long computations never run back to back.
 */
export function inTurn(): Promise<unknown> {
  // The first sleep ends after the work of the turn before, from when the rest must count.
  return last = last.then(() => sleep(0)).then(() => sleep(REST_MS));
}
