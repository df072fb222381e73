import { isTeam, seatsOf } from "@/game/game.ts";
import { movedAt } from "@/game/log.ts";
import type { Options } from "@/game/options.ts";
import { isJudged, type Result } from "@/game/result.ts";
import type { StoredGame } from "./stored_game.ts";

/** What one player achieved in one finished game. */
export interface GameResult {
  game: string;
  endedAt: number;
  options: Options;
  /** The number of seats at the table. */
  seats: number;
  /** How it ended for them; `shared` if they played several seats on one device. */
  standing: "won" | "tie" | "lost" | "shared";
  pairs: number;
  turns: number;
  milliseconds: number;
  score: number;
  par?: number;
  daily?: string;
  pastDaily?: string;
  journey?: number;
  /** Set if anyone at the table had help. */
  helped?: true;
}

/** One page of a player's finished games, and where this page and the next begin. */
export interface History {
  played: GameResult[];
  before?: string;
  older?: string;
}

type Ranked = Pick<GameResult, "pairs" | "turns" | "milliseconds">;

const MAX_BESTS = 60;

/** Sums up a finished game for one of its players. */
export function gameResultOf(game: StoredGame, result: Result, player: string): GameResult {
  const own = seatsOf(game, player);
  const total = (figure: "pairs" | "turns" | "score") =>
    own.reduce((sum, seat) => sum + result.tallies[seat][figure], 0);
  return {
    game: game.id,
    endedAt: movedAt(game),
    options: game.options,
    seats: game.seats.length,
    standing: own.length > 1 ? "shared" : result.winners.includes(own[0]) ? result.ending : "lost",
    pairs: total("pairs"),
    turns: total("turns"),
    milliseconds: result.milliseconds,
    score: total("score"),
    par: result.par,
    daily: game.daily,
    pastDaily: game.pastDaily,
    journey: game.journey,
    ...game.seats.some(({ help }) => help) && { helped: true },
  };
}

/** Tells whether a result is a win without help on a new deal, which is what can set a record. */
export function mayBeRecord({ standing, options, seats, helped, pastDaily }: GameResult): boolean {
  return standing === "won" && isJudged(options) && !helped && !pastDaily &&
    !(isTeam(options) && seats > 1);
}

/** Keeps the best win of each set-up; a level of the journey has its stars instead. */
export function withBest(bests: GameResult[], latest: GameResult): GameResult[] {
  if (!mayBeRecord(latest) || latest.journey) return bests;
  const held = heldBest(bests, latest);
  const best = held && !isBetter(latest, held) ? held : latest;
  return [...bests.filter((other) => other !== held), best].slice(-MAX_BESTS);
}

/** Returns the best result so far with the same set-up, if there is one. */
export function heldBest(bests: GameResult[], latest: GameResult): GameResult | undefined {
  return bests.find((best) => setupOf(best) === setupOf(latest));
}

/** Tells whether one result beats another: by more pairs, then fewer turns, then less time. */
export function isBetter(one: Ranked, other: Ranked): boolean {
  const lead = one.pairs - other.pairs || other.turns - one.turns;
  return (lead || other.milliseconds - one.milliseconds) > 0;
}

function setupOf({ options, seats }: GameResult): string {
  const { mode, deck, words, pairs, extra, planes, preview, computers, level } = options;
  const board = [mode, deck, options["front-words"], words, pairs, extra, planes, preview !== 0];
  return [...board, seats, computers && level, seats === 1 || options.again].join();
}
