import { retryWhile } from "@/lib/retry.ts";

const LOCK_WAIT_MS = 7000;

/** Repeats a write to a KV file, which fails at once while another process, such as a host's task, writes. */
export function onceUnlocked<T>(write: () => Promise<T>): Promise<T> {
  return retryWhile((error) => /database is locked/.test(String(error)), LOCK_WAIT_MS, write);
}
