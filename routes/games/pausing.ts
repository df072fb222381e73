import { Hono } from "hono";
import { endBreak, isRanked, takeBreak } from "@/features/games/pausing.ts";
import { changeGame } from "@/features/games/records.ts";
import type { Env } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { Refusal } from "@/routes/refusal.ts";
import { gameOr404, seatedPlayer } from "./access.ts";
import { boardAgain, showBoard } from "./board.tsx";
import { readDisplay } from "./play_forms.ts";

/** Pausing a game, and going on with it. */
export const pausing: Hono<Env> = new Hono<Env>();

pausing.post("/pause", ifRefused(boardAgain), form(readDisplay), async (c) => {
  const outcome = await changeGame(c.get("deps").store, idIn(c), (game, now) => {
    seatedPlayer(c, game);
    if (isRanked(game)) throw new Refusal(403, "problems.noPause");
    return takeBreak(game, now);
  });
  return showBoard(c, gameOr404(outcome), c.req.valid("form"));
});

pausing.post("/resume", ifRefused(boardAgain), form(readDisplay), async (c) => {
  const outcome = await changeGame(c.get("deps").store, idIn(c), (game, now) => {
    seatedPlayer(c, game);
    return endBreak(game, now);
  });
  return showBoard(c, gameOr404(outcome), c.req.valid("form"));
});
