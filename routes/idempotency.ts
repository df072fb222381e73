import { createHash } from "node:crypto";
import { randomId } from "@/game/random.ts";
import type { Ctx } from "./env.ts";

/** The length of a secret, or of the token that a page puts into its forms: 160 bits. */
export const SECRET_LENGTH = 32;

/** Makes a new thing's id from the form's `press` token, if any, so a second press names it too. */
export function idFor(c: Ctx, purpose: string, length: number = SECRET_LENGTH): string {
  const token = c.get("typed")?.get("press");
  if (token?.length !== SECRET_LENGTH) return randomId(length, c.get("deps").random);
  const bytes = createHash("sha256").update(`${token} ${purpose}`).digest().values();
  return randomId(length, (below) => bytes.next().value! % below);
}
