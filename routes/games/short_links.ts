import { Hono } from "hono";
import { roomWithCode } from "../../store/records/room_codes.ts";
import { to } from "../../views/addresses.ts";
import { seeOther } from "../answers.ts";
import type { Env } from "../env.ts";
import { idIn } from "../fields.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { found } from "../refusal.ts";

/** The links to rooms that are short enough to type. */
export const shortLinks: Hono<Env> = new Hono<Env>();

shortLinks.get("/:id", rateLimit("starts"), async (c) => {
  const room = found(await roomWithCode(c.var.world.store, idIn(c)));
  return seeOther(c, to.game(room));
});
