import { Hono } from "hono";
import { newGame, practicePlan, rematchPlan } from "../../game/new_game.ts";
import { isDecided } from "../../game/table.ts";
import { pairsToDeal } from "../../store/records/decks.ts";
import { addGame } from "../../store/records/games.ts";
import { meetAgain } from "../../store/rematches.ts";
import { to } from "../../views/addresses.ts";
import { seeOther } from "../answers.ts";
import type { Env } from "../env.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { found } from "../refusal.ts";
import { seatedPlayer, visibleGame } from "./access.ts";

/** The games that follow from a finished one. */
export const sequels: Hono<Env> = new Hono<Env>();

sequels.post("/rematch", rateLimit("starts"), async (c) => {
  const { store, clock, random } = c.var.world;
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  if (!isDecided(played)) return seeOther(c, to.game(played.id));
  const deck = await pairsToDeal(store, played.options.deck);
  const next = newGame(rematchPlan(played, player, deck), clock.now(), random);
  if (next.options.online) {
    return seeOther(c, to.game(found(await meetAgain(store, played.id, next))));
  }
  await store.change((draft) => addGame(draft, next));
  return seeOther(c, to.game(next.id));
});

sequels.post("/practice", rateLimit("starts"), async (c) => {
  const { store, clock, random } = c.var.world;
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  if (!isDecided(played)) return seeOther(c, to.game(played.id));
  const next = newGame(practicePlan(played, player), clock.now(), random);
  await store.change((draft) => addGame(draft, next));
  return seeOther(c, to.game(next.id));
});
