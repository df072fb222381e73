import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { randomId } from "@/game/random.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { hashOf } from "@/routes/hash.ts";
import { idFor } from "@/routes/idempotency.ts";
import { to } from "@/views/addresses.ts";

// A frame may have no cookies, so its secret is in its addresses: in the `pass` query, or as the
// second half of a game's id. Where it can, an assignment's frame also keeps it in a cookie, which
// brings the pupil back when the outer page is reloaded.
const PASS_LENGTH = 28;
const PASS = /^[0-9a-z]{28}$/;
const FRAMED_GAME = /^\/games\/[0-9a-z]{12}([0-9a-z]{28})(?:\/|$)/;
const EMBEDDED = /^\/embed\//;
const PUPILS_FRAMES = to.embeddedAssignment("");
const PARTITIONED = {
  path: PUPILS_FRAMES,
  httpOnly: true,
  secure: true,
  sameSite: "None",
  partitioned: true,
} as const;

/** Tells whether any site may show a request's answer in a frame, where no cookie counts. */
export function isFrameable({ req: { path } }: Context): boolean {
  return EMBEDDED.test(path) || FRAMED_GAME.test(path);
}

/** Middleware that identifies a frame's player by the secret in the address. */
export const identifyFrame: MiddlewareHandler<Env> = createMiddleware<Env>((c, next) => {
  if (isFrameable(c)) {
    const kept = c.req.path.startsWith(PUPILS_FRAMES) ? getCookie(c, "pass") : undefined;
    takePass(
      c,
      c.req.path.match(FRAMED_GAME)?.[1] ?? (c.req.query("pass") ?? kept)?.match(PASS)?.[0],
    );
  }
  return next();
});

/** Returns a frame's player, and creates one if there is none. */
export function enrolFrame(c: Ctx): string {
  const { frame, origin } = c.get("viewer");
  const pass = frame?.pass ?? idFor(c, "frame", PASS_LENGTH);
  takePass(c, pass);
  // Browsers send `Sec-Fetch-Site` only to HTTPS and localhost, where a Secure cookie is kept.
  const isSecure = origin.startsWith("https:") || c.req.header("Sec-Fetch-Site") !== undefined;
  if (isSecure && c.req.path.startsWith(PUPILS_FRAMES)) setCookie(c, "pass", pass, PARTITIONED);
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
