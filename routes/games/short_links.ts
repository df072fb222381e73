import { Hono } from "hono";
import { readGame } from "../../store/records/games.ts";
import { roomWithCode } from "../../store/records/room_codes.ts";
import { latestInSeries } from "../../store/sequels.ts";
import { to } from "../../views/addresses.ts";
import { seeOther } from "../answers.ts";
import type { Env } from "../env.ts";
import { idIn } from "../fields.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { found } from "../refusal.ts";

/** The links to rooms that are short enough to type, and lead to the latest game of a series. */
export const shortLinks: Hono<Env> = new Hono<Env>();

shortLinks.get("/:id", rateLimit("starts"), async (c) => {
  const { store } = c.var.world;
  const room = found(await readGame(store, found(await roomWithCode(store, idIn(c)))));
  return seeOther(c, to.game((await latestInSeries(store, room)).id));
});
