import { newGame } from "@/features/games/new_game.ts";
import { computerPick } from "@/game/computer/computer.ts";
import { knowledgeOf } from "@/game/computer/knowledge.ts";
import type { Game, Pair } from "@/game/game.ts";
import { movedAt } from "@/game/log.ts";
import { defaultOptions } from "@/game/modes.ts";
import type { Level } from "@/game/options.ts";
import type { Random } from "@/game/random.ts";
import { resultOf } from "@/game/result.ts";
import { firstSeats } from "@/game/seats.ts";
import { finalTable, logged } from "@/game/table.ts";
import { seeded } from "./seeded.ts";

/** How the games between two levels ended, from the first one's side. */
export interface Standing {
  won: number;
  tied: number;
  lost: number;
}

const DECK = Array.from({ length: 12 }, (_, index): Pair => [{ text: String(index) }]);

/** Plays seeded games of 12 pairs between two levels, with the start alternating. */
export function contest(levels: [Level, Level], games: number): Standing {
  const random = seeded(1);
  const options = { ...defaultOptions("custom", DECK.length), players: 0, computers: 2 };
  const plan = { options, host: "", deck: DECK, seats: firstSeats(options, "", {}) };
  const standing = { won: 0, tied: 0, lost: 0 };
  for (let round = 0; round < games; round++) {
    const game = playedOut(newGame({ ...plan, starter: round % 2 }, 0, random), levels, random);
    const { winners } = resultOf(game, finalTable(game));
    standing[winners.length > 1 ? "tied" : winners[0] === 0 ? "won" : "lost"]++;
  }
  return standing;
}

function playedOut(dealt: Game, levels: Level[], random: Random): Game {
  let game = dealt;
  for (let table = finalTable(game); table.phase !== "over"; table = finalTable(game)) {
    const card = computerPick(knowledgeOf(game, table), levels[table.active], random);
    game = logged(game, card, movedAt(game) + 1000);
  }
  return game;
}
