import { profileOf } from "@/features/account/profiles.ts";
import { type DeckToDeal, deckToDeal } from "@/features/decks/records.ts";
import { chosenPlan, newGame } from "@/features/games/new_game.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { withChances } from "@/game/help/even.ts";
import { type Choices, deckChosen } from "@/game/setup.ts";
import type { Ctx } from "@/routes/env.ts";
import { enrol } from "@/routes/middleware/player.ts";
import type { Store } from "@/store/store.ts";
import { clashRefusal, unknownDeck } from "./setup/form.ts";
import { withOwnWords, wordlessDeck } from "./setup/words.ts";

/** Deals the game that the request's player has chosen, without storing it. */
export async function dealChosen(c: Ctx, chosen: Choices): Promise<StoredGame> {
  const { store, clock, random } = c.get("deps");
  const { choices, deck } = await chosenDeck(c, chosen);
  const plan = chosenPlan(choices, await enrol(c), deck.pairs);
  if ("clash" in plan) throw clashRefusal(plan);
  return evened(store, newGame({ ...plan, title: deck.title }, clock.now(), random), plan.host);
}

async function evened(store: Store, game: StoredGame, player: string): Promise<StoredGame> {
  if (!game.seats.some(({ help }) => help === "even")) return game;
  return withChances(game, player, (await profileOf(store, player)).chances);
}

/** Loads the deck that choices name, and gives them the words that it needs. */
export async function chosenDeck(
  c: Ctx,
  chosen: Choices,
): Promise<{ choices: Choices; deck: DeckToDeal }> {
  const choices = withOwnWords(chosen, c.get("viewer").t.language);
  const wordless = wordlessDeck(choices);
  if (wordless) throw wordless;
  const deck = await deckToDeal(c.get("deps").store, { ...choices, deck: deckChosen(choices) });
  if (!deck) throw unknownDeck();
  return { choices, deck };
}
