import { setCookie } from "hono/cookie";
import type { Ctx } from "./env.ts";

// Browsers keep no cookie for longer.
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

/** Sets a cookie for as long as a browser will keep it, or removes it if the value is empty. */
export function keepCookie(c: Ctx, name: string, value: string): void {
  setCookie(c, name, value, {
    httpOnly: true,
    sameSite: "Lax",
    // A browser drops a Secure cookie that comes over plain HTTP, as on a home network.
    secure: c.get("viewer").origin.startsWith("https:"),
    maxAge: value ? LIFETIME_SECONDS : 0,
  });
}
