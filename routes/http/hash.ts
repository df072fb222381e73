import { builtin } from "./builtin.ts";

/** Returns the first 128 bits of a SHA-256 hash, in hex. */
export function hashOf(content: string | Uint8Array): string {
  return builtin("node:crypto").createHash("sha256").update(content).digest("hex").slice(0, 32);
}
