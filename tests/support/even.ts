import { chosenPlan, newGame, type Plan, rematchPlan } from "@/features/games/new_game.ts";
import { computerPick } from "@/game/computer/computer.ts";
import { knowledgeOf } from "@/game/computer/knowledge.ts";
import type { Game, Pair } from "@/game/game.ts";
import { hintsFor } from "@/game/help/hints.ts";
import { movedAt } from "@/game/log.ts";
import type { Help, Level } from "@/game/options.ts";
import { pick } from "@/game/play.ts";
import type { Random } from "@/game/random.ts";
import { resultOf } from "@/game/result.ts";
import { finalTable } from "@/game/table.ts";
import { tick } from "@/game/tick.ts";
import { seeded } from "./seeded.ts";

/** Whom a child plays, with which help, and how many runs of rematches. */
export interface Trial {
  level: Level;
  pairs: number;
  help: Help;
  series: number;
  /** The games in each. */
  games: number;
}

const DECK = Array.from({ length: 12 }, (_, index): Pair => [{ text: String(index) }]);
const FIRST_COUNTED = 5;

/** Returns the percentage of decided games that a child wins, from the fifth of each series on. */
export function childsShare({ level, pairs, help, series, games }: Trial): number {
  const random = seeded(1);
  const choices = { mode: "custom" as const, names: ["Mia"], computers: 1, level, pairs };
  const first = chosenPlan({ ...choices, help: [help] }, "home", DECK) as Plan;
  const winners = Array.from({ length: series }, () => winnersOfSeries(first, games, random))
    .flatMap((played) => played.slice(FIRST_COUNTED - 1))
    .filter((seats) => seats.length === 1);
  return 100 * winners.filter(([seat]) => seat === 0).length / winners.length;
}

function winnersOfSeries(first: Plan, games: number, random: Random): number[][] {
  let plan = first;
  return Array.from({ length: games }, () => {
    const game = playedOut(newGame(plan, 0, random), random);
    plan = rematchPlan(game, "home", DECK);
    return resultOf(game, finalTable(game)).winners;
  });
}

// The child follows every hint, and otherwise remembers as the easy computer does.
function playedOut(dealt: Game, random: Random): Game {
  let game = dealt;
  for (let table = finalTable(game); table.phase !== "over"; table = finalTable(game)) {
    const now = movedAt(game) + 2000;
    if (game.seats[table.active].computer) game = tick(game, now, random).game;
    else {
      const card = hintsFor(game, table)[0] ??
        computerPick(knowledgeOf(game, table), "easy", random);
      game = pick(game, { player: "home", card }, now).game;
    }
  }
  return game;
}
