import { createHash } from "node:crypto";

/** Returns the first 128 bits of a SHA-256 hash, in hex. */
export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}
