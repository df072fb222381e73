import { dealFrom, pairsHeldBy } from "@/game/deal.ts";
import { type Pair, seatOf } from "@/game/game.ts";
import { pairsAfter } from "@/game/help/growth.ts";
import { GAME_LIMITS, type Options } from "@/game/options.ts";
import { type Random, randomId } from "@/game/random.ts";
import { rematchSeats } from "@/game/rematch.ts";
import { resultOf } from "@/game/result.ts";
import { firstSeats, openedIfFull } from "@/game/seats.ts";
import { type Choices, type Clash, resolveOptions } from "@/game/setup.ts";
import { stepUp } from "@/game/step_up.ts";
import { finalTable } from "@/game/table.ts";
import { isExercise, type Overruled, type StoredGame } from "./stored_game.ts";

/** Who plays a new game, by which rules and with which deck. */
export interface Plan
  extends
    Pick<StoredGame, "options" | "host" | "seats" | "starter" | "capped" | "overruled">,
    Pick<StoredGame, "series" | "title" | "practice" | "journey" | "deckPairs"> {
  deck: readonly Pair[];
}

/** Deals a new game, with an id of 100 random bits. */
export function newGame({ deck, ...plan }: Plan, now: number, random: Random): StoredGame {
  const deal = dealFrom(deck, plan.options, random);
  const game = { id: randomId(20, random), ...plan, ...deal, createdAt: now, edits: 0, log: [] };
  return openedIfFull(game, now);
}

/** Plans the game that a player has chosen, unless the choices clash. */
export function chosenPlan(choices: Choices, host: string, deck: readonly Pair[]): Plan | Clash {
  const held = pairsHeldBy(deck);
  const options = resolveOptions(choices, held);
  if ("clash" in options) return options;
  const plan = {
    options,
    host,
    deck,
    deckPairs: held,
    seats: firstSeats(options, host, choices),
    starter: 0,
  };
  const capped = options.pairs === GAME_LIMITS.pairs && (choices.pairs ?? 0) > options.pairs;
  const overruled = overruledIn(choices, options);
  return { ...plan, ...capped && { capped }, ...overruled.length > 0 && { overruled } };
}

/**
 * Plans a rematch. It reuses the game's own pairs if that was practice, or if the deck has shrunk
 * or been deleted.
 */
export function rematchPlan(game: StoredGame, host: string, deck: readonly Pair[] = []): Plan {
  const { pairs, title, practice, journey } = game;
  const result = resultOf(game, finalTable(game));
  const held = pairsHeldBy(deck);
  const afresh = !practice && held >= pairs.length;
  const options = afresh
    ? { ...game.options, pairs: pairsAfter(game, result, held) }
    : game.options;
  const series = options.online ? game.series ?? game.id : undefined;
  const seating = rematchSeats(game, result, host);
  const kept = { series, title, practice, journey, deckPairs: held };
  return { options, host, ...kept, deck: afresh ? deck : pairs, ...seating };
}

/**
 * Tells whether a harder rematch is allowed: only after a scored game on one device that is not a
 * level, a practice game or an exercise.
 */
export function mayStepUp(game: StoredGame): boolean {
  const { options, journey, practice, deckErased } = game;
  return options.scoring &&
    !(options.online || journey || practice || deckErased || isExercise(game));
}

/** Plans a rematch that is one step harder, or an ordinary one if there is no such step. */
export function harderPlan(game: StoredGame, host: string, deck: readonly Pair[] = []): Plan {
  const options = mayStepUp(game) && stepUp(game.options, pairsHeldBy(deck));
  const plan = rematchPlan(game, host, deck);
  return options ? { ...plan, options } : plan;
}

/** Plans a game for one on the pairs that they slipped on, filled up to two pairs if need be. */
export function practicePlan(game: StoredGame, host: string): Plan {
  const { slipped } = resultOf(game, finalTable(game), host);
  const deck = [...new Set([...slipped, ...game.pairs])].slice(0, Math.max(2, slipped.length));
  const alone = { players: 1, computers: 0, online: false, clock: 0, turns: 0 };
  const options: Options = {
    ...game.options,
    ...alone,
    pairs: deck.length,
    extra: false,
    planes: 1,
  };
  const help = game.seats[seatOf(game, host)]?.help;
  const seats = firstSeats(options, host, { help: [help ?? "none"] });
  return { options, host, deck, seats, starter: 0, title: game.title, practice: true };
}

function overruledIn({ names, size, pairs }: Choices, options: Options): Overruled[] {
  const overruled: Overruled[] = names.slice(options.players).some(Boolean) ? ["names"] : [];
  if (size === undefined || pairs === undefined || size * size / 2 === pairs) return overruled;
  return [...overruled, size * size / 2 === options.pairs ? "pairs" : "size"];
}
