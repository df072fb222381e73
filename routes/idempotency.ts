import { createHash } from "node:crypto";
import { randomId } from "@/game/random.ts";
import type { Ctx } from "./env.ts";

/** The length of a secret or an idempotency key: 160 bits. */
export const SECRET_LENGTH = 32;

/**
 * Returns the id for something that a form creates. If the form has an idempotency key, in its
 * `press` field, the id is derived from it, so a repeated request gets the same id. Otherwise it is
 * random.
 */
export function idFor(c: Ctx, purpose: string, length: number = SECRET_LENGTH): string {
  const token = c.get("typed")?.get("press");
  if (token?.length !== SECRET_LENGTH) return randomId(length, c.get("deps").random);
  const bytes = createHash("sha256").update(`${token} ${purpose}`).digest().values();
  return randomId(length, (below) => bytes.next().value! % below);
}
