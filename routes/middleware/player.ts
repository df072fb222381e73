import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { hasDevice, hasFirstDevice, renewDevice } from "@/features/account/sign_in.ts";
import { keepCookie } from "@/routes/cookies.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { hashOf } from "@/routes/hash.ts";
import { idFor } from "@/routes/idempotency.ts";
import { enrolFrame } from "./frame.ts";
import { STATIC_FILE } from "./safety.ts";

// On a player's first device the cookie is a secret, whose hash is the player's id. On a linked
// device it also holds the id.
const COOKIE = /^([0-9a-z]{32})(?:\.([0-9a-f]{32}))?$/;

/** Sets `player` to the one whom the request's cookie proves, if any. */
export const identifyPlayer: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  if (c.get("viewer").frame) return next();
  const [, secret, linkedTo] = getCookie(c, "player")?.match(COOKIE) ?? [];
  if (!secret || STATIC_FILE.test(c.req.path)) return next();
  const [{ store }, device] = [c.get("deps"), hashOf(secret)];
  const player = linkedTo ?? device;
  const isSignedIn =
    await (linkedTo ? hasDevice(store, player, device) : hasFirstDevice(store, player));
  if (isSignedIn && !(c.req.method === "GET" && await isBeingErased(c, player))) {
    c.set("player", player);
  }
  await next();
});

/** Returns the hash that names this device among its player's. */
export function deviceOf(c: Ctx): string {
  return hashOf(getCookie(c, "player")?.split(".")[0] ?? "");
}

/** Tells whether a player has deleted their data and the job is not done. None of it is then served. */
export function isBeingErased(c: Ctx, player: string): Promise<boolean> {
  return c.get("instance").jobs.isPending("erase-player", player);
}

/** Returns the request's player, creating one if need be, and renews their cookie. */
export async function enrol(c: Ctx): Promise<string> {
  if (c.get("viewer").frame) return enrolFrame(c);
  const cookie = c.get("player") ? getCookie(c, "player")! : idFor(c, "player");
  const [secret, linkedTo] = cookie.split(".");
  if (linkedTo) await renewDevice(c.get("deps").store, linkedTo, hashOf(secret));
  const player = linkedTo ?? hashOf(secret);
  keepCookie(c, "player", cookie);
  c.set("player", player);
  return player;
}

/** Gives this browser the cookie of a further device of a player. */
export function signIn(c: Ctx, player: string, secret: string): void {
  keepCookie(c, "player", `${secret}.${player}`);
}

/** Takes the player's cookie away from this browser. */
export function signOut(c: Ctx): void {
  keepCookie(c, "player", "");
}
