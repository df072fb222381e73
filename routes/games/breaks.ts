import { Hono } from "hono";
import { endBreak, isRanked, takeBreak } from "../../game/breaks.ts";
import { changeGame } from "../../store/records/games.ts";
import type { Env } from "../env.ts";
import { idIn } from "../fields.ts";
import { ifRefused } from "../middleware/errors.tsx";
import { form } from "../middleware/form.ts";
import { Refusal } from "../refusal.ts";
import { foundGame, seatedPlayer } from "./access.ts";
import { boardAgain, showBoard } from "./board.tsx";
import { readDisplay } from "./play_forms.ts";

/** Pausing a game, and going on with it. */
export const breaks: Hono<Env> = new Hono<Env>();

breaks.post("/pause", ifRefused(boardAgain), form(readDisplay), async (c) => {
  const outcome = await changeGame(c.var.world.store, idIn(c), (game, now) => {
    seatedPlayer(c, game);
    if (isRanked(game)) throw new Refusal(403, "problems.noPause");
    return takeBreak(game, now);
  });
  return showBoard(c, foundGame(outcome), c.req.valid("form"));
});

breaks.post("/resume", ifRefused(boardAgain), form(readDisplay), async (c) => {
  const outcome = await changeGame(c.var.world.store, idIn(c), (game, now) => {
    seatedPlayer(c, game);
    return endBreak(game, now);
  });
  return showBoard(c, foundGame(outcome), c.req.valid("form"));
});
