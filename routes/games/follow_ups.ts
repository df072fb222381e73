import { Hono } from "hono";
import { profileOf } from "@/features/account/profiles.ts";
import { challengeRefusalOf } from "@/features/challenges/challenge.ts";
import { openChallenge } from "@/features/challenges/entering.ts";
import { deckToDeal } from "@/features/decks/records.ts";
import { addFollowUp } from "@/features/games/follow_ups.ts";
import {
  harderPlan,
  newGame,
  type Plan,
  practicePlan,
  rematchPlan,
} from "@/features/games/new_game.ts";
import { isExercise, type StoredGame } from "@/features/games/stored_game.ts";
import { joinRematch } from "@/features/rooms/series.ts";
import { randomId } from "@/game/random.ts";
import { isDecided } from "@/game/table.ts";
import { dayOf } from "@/lib/days.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { asSwitch } from "@/routes/fields.ts";
import { form } from "@/routes/middleware/form.ts";
import { gameIdFor } from "@/routes/middleware/frame.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { found, Refusal } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import { seatedPlayer, visibleGame } from "./access.ts";

/** The games that follow from a finished one, and its challenge. */
export const followUps: Hono<Env> = new Hono<Env>();

followUps.post("/rematch", form(readRematch), limitCreation("starts"), async (c) => {
  const { store } = c.get("deps");
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  if (!allowsFollowUps(played)) return seeOther(c, to.game(played.id));
  const deck = (await deckToDeal(store, played.options))?.pairs;
  const plan = c.req.valid("form").harder ? harderPlan : rematchPlan;
  const deal = (after: StoredGame) => dealt(c, plan(after, player, deck));
  const next = played.options.online
    ? await joinRematch(store, played, player, deal)
    : await addFollowUp(store, played, deal(played));
  return seeOther(c, to.game(next));
});

followUps.post("/practice", limitCreation("starts"), async (c) => {
  const { store } = c.get("deps");
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  if (!allowsFollowUps(played)) return seeOther(c, to.game(played.id));
  const next = dealt(c, practicePlan(played, player));
  return seeOther(c, to.game(await addFollowUp(store, played, next)));
});

followUps.post("/challenges", limitCreation("starts"), async (c) => {
  const { deps: { store, clock, random }, viewer } = c.var;
  const played = await visibleGame(c);
  const player = seatedPlayer(c, played);
  const unfit = viewer.frame ? "frame" : challengeRefusalOf(played, dayOf(clock.now()));
  if (unfit) throw new Refusal(403, `problems.noChallenge.${unfit}`);
  const name = played.seats[0].name || ((await profileOf(store, player)).name ?? "");
  const id = await openChallenge(store, played, { id: randomId(20, random), name });
  return seeOther(c, to.challenge(found(id)));
});

function readRematch(fields: URLSearchParams): { harder: boolean } {
  return { harder: asSwitch(fields.get("harder")) === "on" };
}

function dealt(c: Ctx, plan: Plan): StoredGame {
  const { clock, random } = c.get("deps");
  const game = newGame(plan, clock.now(), random);
  return { ...game, id: gameIdFor(c, game.id) };
}

// A copy of a pupil's round would bear their name after the assignment has been deleted.
function allowsFollowUps(game: StoredGame): boolean {
  return isDecided(game) && !isExercise(game);
}
