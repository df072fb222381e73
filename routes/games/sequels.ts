import { Hono } from "hono";
import type { Game } from "../../game/game.ts";
import { newGame, practicePlan, rematchPlan } from "../../game/new_game.ts";
import { isDecided } from "../../game/table.ts";
import { deckToDeal } from "../../store/records/decks.ts";
import { addSequel, meetAgain } from "../../store/sequels.ts";
import { to } from "../../views/addresses.ts";
import { seeOther } from "../answers.ts";
import type { Env } from "../env.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { seatedPlayer, visibleGame } from "./access.ts";

/** The games that follow from a finished one. */
export const sequels: Hono<Env> = new Hono<Env>();

sequels.post("/rematch", rateLimit("starts"), async (c) => {
  const { store, clock, random } = c.var.world;
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  if (!isDecided(played)) return seeOther(c, to.game(played.id));
  const deck = (await deckToDeal(store, played.options))?.pairs;
  const deal = (after: Game) => newGame(rematchPlan(after, player, deck), clock.now(), random);
  const next = played.options.online
    ? await meetAgain(store, played, player, deal)
    : await addSequel(store, played, deal(played));
  return seeOther(c, to.game(next));
});

sequels.post("/practice", rateLimit("starts"), async (c) => {
  const { store, clock, random } = c.var.world;
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  if (!isDecided(played)) return seeOther(c, to.game(played.id));
  const next = newGame(practicePlan(played, player), clock.now(), random);
  return seeOther(c, to.game(await addSequel(store, played, next)));
});
