import type { Game } from "./game.ts";
import { movedAt } from "./log.ts";
import type { Options } from "./options.ts";
import { isJudged, type Result } from "./result.ts";

/** What one player achieved in one finished game. */
export interface Performance {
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
  /** Set if anyone at the table had help. */
  helped?: true;
}

/** One page of a player's finished games, and where this page and the next begin. */
export interface History {
  played: Performance[];
  before?: string;
  older?: string;
}

const MOST_BESTS = 60;

/** Sums up a finished game for one of its players. */
export function performanceOf(game: Game, result: Result, player: string): Performance {
  const own = [...game.seats.keys()].filter((seat) => game.seats[seat].player === player);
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
    ...game.seats.some(({ help }) => help) && { helped: true },
  };
}

/** Tells whether a performance is a win by the player's own memory alone. */
export function mayBeRecord({ standing, options, seats, helped }: Performance): boolean {
  return standing === "won" && isJudged(options) && !helped && !(options.together && seats > 1);
}

/** Keeps the best win of each set-up: the most pairs, then the fewest turns, then the least time. */
export function withBest(bests: Performance[], latest: Performance): Performance[] {
  if (!mayBeRecord(latest)) return bests;
  const held = bests.find((best) => setupOf(best) === setupOf(latest));
  const lead = held && (latest.pairs - held.pairs || held.turns - latest.turns ||
    held.milliseconds - latest.milliseconds);
  const best = held && lead! <= 0 ? held : latest;
  return [...bests.filter((other) => other !== held), best].slice(-MOST_BESTS);
}

function setupOf({ options, seats }: Performance): string {
  const { mode, deck, words, pairs, extra, planes, preview, computers, level } = options;
  const board = [mode, deck, words, pairs, extra, planes, preview !== 0];
  return [...board, seats, computers && level, seats === 1 || options.again].join();
}
