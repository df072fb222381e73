import { setTimeout as sleep } from "node:timers/promises";

/** Lets other requests in, which `setImmediate` does not: a busy Deno seldom looks at its sockets. */
export function breath(): Promise<void> {
  return sleep(2);
}
