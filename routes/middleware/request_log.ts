import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import { matchedRoutes } from "hono/route";
import type { Ctx, Env } from "@/routes/env.ts";

/** Logs a line of JSON for each request. It has the route's pattern, and nothing that a visitor sent. */
export const logRequests: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  const { log, clock } = c.get("deps");
  const [time, began] = [new Date(clock.now()), performance.now()];
  await next();
  const ms = Math.round((performance.now() - began) * 10) / 10;
  log(JSON.stringify({ time, method: c.req.method, route: routeOf(c), status: c.res.status, ms }));
});

/** Returns the pattern of the route that a request is for, or `*` if there is none. */
export function routeOf(c: Ctx): string {
  return matchedRoutes(c).find(({ method }) => method !== "ALL")?.path ?? "*";
}
