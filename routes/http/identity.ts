import { randomId } from "../../game/random.ts";
import { DEVICES } from "../../store/kinds.ts";
import { cookieLine, cookieOf } from "./cookies.ts";
import { hashOf } from "./hash.ts";
import { memoized } from "./memo.ts";
import type { Visit } from "./visit.ts";

// A first device holds only a secret, whose hash is the player. A linked one also names the player.
const COOKIE = /^([0-9a-z]{32})(?:\.([0-9a-f]{32}))?$/;

const playerWith = memoized(10_000, hashOf);

/** Returns the player whom a request's cookie proves, if any. */
export function playerOf(visit: Visit): string | undefined | Promise<string | undefined> {
  const [, secret, linkedTo] = cookieOf(visit.request, "player")?.match(COOKIE) ?? [];
  if (!linkedTo) return secret && playerWith(secret);
  return visit.world.store.read(DEVICES, [linkedTo, hashOf(secret)]).then((on) => on && linkedTo);
}

/** Returns the visit's player, making one of a newcomer, and keeps their cookie from expiring. */
export async function enrol(visit: Visit): Promise<string> {
  const cookie = visit.player ? cookieOf(visit.request, "player")! : newSecret(visit);
  const [secret, linkedTo] = cookie.split(".");
  if (linkedTo) await visit.world.store.renew(DEVICES, [linkedTo, hashOf(secret)]);
  setPlayerCookie(visit, cookie);
  return visit.player ??= hashOf(secret);
}

/** Makes a secret of 160 bits. */
export function newSecret({ world }: Visit): string {
  return randomId(32, world.random);
}

/** Has the answer set the player's cookie, or remove it if the value is empty. */
export function setPlayerCookie(visit: Visit, value: string): void {
  visit.cookies.push(cookieLine("player", value, visit.viewer.origin));
}
