import { distinctPairs } from "../game/deal.ts";
import type { Game } from "../game/game.ts";
import { defaultOptions } from "../game/modes.ts";
import { newGame } from "../game/new_game.ts";
import { GAME_LIMITS } from "../game/options.ts";
import { firstSeats } from "../game/seats.ts";
import { type Choices, resolveOptions } from "../game/setup.ts";
import { pairsToDeal } from "../store/decks.ts";
import { clashRefusal, unknownDeck } from "./forms/setup.ts";
import { enrol } from "./http/identity.ts";
import { countAgainst } from "./http/rate.ts";
import type { Visit } from "./http/visit.ts";

/** Deals a game by the choices, for the visit's player, without storing it. */
export async function dealChosen(visit: Visit, choices: Choices): Promise<Game> {
  countAgainst(visit, "starts");
  const { store, clock, random } = visit.world;
  const deck = await pairsToDeal(store, choices.deck ?? defaultOptions(choices.mode).deck);
  if (!deck) throw unknownDeck();
  const options = resolveOptions(choices, distinctPairs(deck, GAME_LIMITS.pairs + 1).length);
  if ("clash" in options) throw clashRefusal(options);
  const host = await enrol(visit);
  const seats = firstSeats(options, host, choices.names);
  const game = newGame({ options, host, seats, starter: 0, deck }, clock.now(), random);
  const capped = options.pairs === GAME_LIMITS.pairs && (choices.pairs ?? 0) > options.pairs;
  return capped ? { ...game, capped: true } : game;
}
