import { Hono } from "hono";
import { unfitness } from "../../game/challenge.ts";
import { dayOf } from "../../game/days.ts";
import type { Game } from "../../game/game.ts";
import { newGame, type Plan, practicePlan, rematchPlan } from "../../game/new_game.ts";
import { randomId } from "../../game/random.ts";
import { isDecided } from "../../game/table.ts";
import { openChallenge } from "../../store/challenges.ts";
import { deckToDeal } from "../../store/records/decks.ts";
import { profileOf } from "../../store/records/profiles.ts";
import { addSequel, meetAgain } from "../../store/sequels.ts";
import { to } from "../../views/addresses.ts";
import { seeOther } from "../answers.ts";
import type { Ctx, Env } from "../env.ts";
import { gameIdFor } from "../middleware/frame.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { found, Refusal } from "../refusal.ts";
import { seatedPlayer, visibleGame } from "./access.ts";

/** The games that follow from a finished one, and its challenge. */
export const sequels: Hono<Env> = new Hono<Env>();

sequels.post("/rematch", rateLimit("starts"), async (c) => {
  const { store } = c.var.world;
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  if (!hasSequels(played)) return seeOther(c, to.game(played.id));
  const deck = (await deckToDeal(store, played.options))?.pairs;
  const deal = (after: Game) => dealt(c, rematchPlan(after, player, deck));
  const next = played.options.online
    ? await meetAgain(store, played, player, deal)
    : await addSequel(store, played, deal(played));
  return seeOther(c, to.game(next));
});

sequels.post("/practice", rateLimit("starts"), async (c) => {
  const { store } = c.var.world;
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  if (!hasSequels(played)) return seeOther(c, to.game(played.id));
  const next = dealt(c, practicePlan(played, player));
  return seeOther(c, to.game(await addSequel(store, played, next)));
});

sequels.post("/challenges", rateLimit("starts"), async (c) => {
  const { world: { store, clock, random }, viewer } = c.var;
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  const unfit = viewer.frame ? "frame" : unfitness(played, dayOf(clock.now()));
  if (unfit) throw new Refusal(403, `problems.noChallenge.${unfit}`);
  const name = played.seats[0].name || ((await profileOf(store, player)).name ?? "");
  const id = await openChallenge(store, played, { id: randomId(20, random), name });
  return seeOther(c, to.challenge(found(id)));
});

function dealt(c: Ctx, plan: Plan): Game {
  const { clock, random } = c.var.world;
  const game = newGame(plan, clock.now(), random);
  return { ...game, id: gameIdFor(c, game.id) };
}

// A copy of a pupil's round would bear their name after the assignment has been deleted.
function hasSequels(game: Game): boolean {
  return isDecided(game) && !game.round;
}
