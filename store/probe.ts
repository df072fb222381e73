import { DAY } from "@/lib/days.ts";
import type { Write } from "./backends/backend.ts";
import type { Kind } from "./kind.ts";

/** The kind of the records that are about the database itself, and so are never copied to another. */
export const METADATA = "probes";

/** The record that a health check writes. */
export const PROBES: Kind<string> = { name: METADATA, kept: () => DAY };

const PAGE = 4096;
const MAX_CHARACTERS = 1_000_000;

/**
 * Estimates the bytes that some writes need, with their index entries. A probe after a failure is
 * this long.
 */
export function roomFor(writes: Write[]): number {
  const room = writes.reduce((sum, { content }) => sum + (content?.text.length ?? 0) + 2 * PAGE, 0);
  return Math.min(room, MAX_CHARACTERS);
}
