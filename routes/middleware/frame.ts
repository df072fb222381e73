import type { Context, MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import { randomId } from "@/game/random.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { hashOf } from "@/routes/hash.ts";
import { idFor } from "@/routes/idempotency.ts";

// A frame may have no cookies, so its secret is in its addresses: in the `pass` query, or as the
// second half of a game's id.
const PASS_LENGTH = 28;
const PASS = /^[0-9a-z]{28}$/;
const FRAMED_GAME = /^\/games\/[0-9a-z]{12}([0-9a-z]{28})(?:\/|$)/;
const EMBEDDED = /^\/embed\//;

/** Tells whether any site may show a request's answer in a frame, where no cookie counts. */
export function isFrameable({ req: { path } }: Context): boolean {
  return EMBEDDED.test(path) || FRAMED_GAME.test(path);
}

/** Middleware that identifies a frame's player by the secret in the address. */
export const identifyFrame: MiddlewareHandler<Env> = createMiddleware<Env>((c, next) => {
  if (isFrameable(c)) {
    takePass(c, c.req.path.match(FRAMED_GAME)?.[1] ?? c.req.query("pass")?.match(PASS)?.[0]);
  }
  return next();
});

/** Returns a frame's player, and creates one if there is none. */
export function enrolFrame(c: Ctx): string {
  takePass(c, c.get("viewer").frame?.pass ?? idFor(c, "frame", PASS_LENGTH));
  return c.get("player")!;
}

/** Returns the id of a new game for the request's player, by which a frame can play it too. */
export function gameIdFor(c: Ctx, id: string = randomId(20, c.get("deps").random)): string {
  const pass = c.get("viewer").frame?.pass;
  return pass ? id.slice(0, 12) + pass : id;
}

function takePass(c: Ctx, pass: string | undefined): void {
  c.set("viewer", { ...c.get("viewer"), frame: { pass } });
  c.set("player", pass && hashOf(`frame ${pass}`));
}
