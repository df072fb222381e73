import type { Game } from "../../game/game.ts";
import { chosenPlan, newGame } from "../../game/new_game.ts";
import { type Choices, deckChosen } from "../../game/setup.ts";
import { pairsToDeal } from "../../store/records/decks.ts";
import type { Ctx } from "../env.ts";
import { enrol } from "../middleware/player.ts";
import { clashRefusal, unknownDeck } from "./setup_form.ts";

/** Deals the game that the request's player has chosen, without storing it. */
export async function dealChosen(c: Ctx, choices: Choices): Promise<Game> {
  const { store, clock, random } = c.var.world;
  const deck = await pairsToDeal(store, deckChosen(choices));
  if (!deck) throw unknownDeck();
  const plan = chosenPlan(choices, await enrol(c), deck);
  if ("clash" in plan) throw clashRefusal(plan);
  return newGame(plan, clock.now(), random);
}
