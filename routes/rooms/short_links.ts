import { Hono } from "hono";
import { readGame } from "@/features/games/records.ts";
import { roomWithCode } from "@/features/rooms/records.ts";
import { latestInSeries } from "@/features/rooms/series.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Env } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { rateLimit } from "@/routes/middleware/rate_limit.ts";
import { found } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";

/** The links to rooms that are short enough to type, and lead to the latest game of a series. */
export const shortLinks: Hono<Env> = new Hono<Env>();

shortLinks.get("/:id", rateLimit("starts"), async (c) => {
  const { store } = c.get("deps");
  const room = found(await readGame(store, found(await roomWithCode(store, idIn(c)))));
  return seeOther(c, to.game((await latestInSeries(store, room)).id));
});
