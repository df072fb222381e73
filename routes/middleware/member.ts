import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { holderOf } from "@/features/classes/class_records.ts";
import { keepCookie } from "@/routes/cookies.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { STATIC_FILE } from "./safety.ts";

const CARD = /^[0-9A-Z]{12}$/;

/**
 * Sets `member` to the one whose card is in the request's cookie, unless that card has been replaced.
 * The device keeps its own player beside it.
 */
export const identifyMember: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  const card = getCookie(c, "card")?.match(CARD)?.[0];
  if (card && !c.get("viewer").frame && !STATIC_FILE.test(c.req.path)) {
    c.set("member", await holderOf(c.get("deps").store, card));
  }
  await next();
});

/** Signs a card's member in at this device, in place of any other. */
export function signMemberIn(c: Ctx, card: string): void {
  keepCookie(c, "card", card);
}

/** Takes the card's cookie away from this browser, if it has one. */
export function signMemberOut(c: Ctx): void {
  if (getCookie(c, "card")) keepCookie(c, "card", "");
}
