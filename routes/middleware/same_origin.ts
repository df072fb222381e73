import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import type { Ctx, Env } from "../env.ts";
import { Refusal } from "../refusal.ts";

/** Refuses a post from another site; Hono's `csrf` would refuse scripts too, which name no site. */
export const sameOrigin: MiddlewareHandler<Env> = createMiddleware<Env>((c, next) => {
  if (c.req.method === "POST" && isFromElsewhere(c)) throw new Refusal(403, "problems.crossSite");
  return next();
});

function isFromElsewhere(c: Ctx): boolean {
  const site = c.req.header("Sec-Fetch-Site");
  if (site) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, as on a home network, browsers send only Origin.
  const origin = c.req.header("Origin");
  if (origin === undefined || origin === c.get("viewer").origin) return false;
  return URL.parse(origin)?.host !== new URL(c.req.url).host;
}
