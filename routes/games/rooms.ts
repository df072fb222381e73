import { Hono } from "hono";
import { GAME_LIMITS } from "../../game/options.ts";
import { sit } from "../../game/seats.ts";
import { changeGame } from "../../store/records/games.ts";
import type { Env } from "../env.ts";
import { readLine } from "../fields.ts";
import { ifRefused } from "../middleware/errors.tsx";
import { form } from "../middleware/form.ts";
import { enrol } from "../middleware/player.ts";
import { found } from "../refusal.ts";
import { visibleGame } from "./access.ts";
import { boardAgain, showBoard } from "./board.tsx";
import { readShown, type Shown } from "./play_forms.ts";

/** Who sits in a room. */
export const rooms: Hono<Env> = new Hono<Env>();

rooms.post("/seats", ifRefused(boardAgain), form(readSeat), async (c) => {
  const guest = c.req.valid("form");
  const { id } = await visibleGame(c);
  const player = await enrol(c);
  const outcome = await changeGame(c.var.world.store, id, (game, now) => {
    return sit(game, player, guest.name, now);
  });
  return showBoard(c, found(outcome), guest);
});

function readSeat(fields: URLSearchParams): Shown & { name: string } {
  return { ...readShown(fields), name: readLine(fields.get("name"), "name", GAME_LIMITS.name) };
}
