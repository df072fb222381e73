import type { Game } from "./game.ts";

/** The moves that are not picks; a pick is logged as its card's number. */
export const MOVE = { open: -1, start: -2, proceed: -3, timeout: -4, resign: -5 } as const;

const FIRST_SEAT_LEAVES = -10;

/** Returns the negative number that the log holds when a seat leaves a room. */
export function leaving(seat: number): number {
  return FIRST_SEAT_LEAVES - seat;
}

/** Returns the seat that leaves by a move which `leaving` made. */
export function leaver(move: number): number {
  return FIRST_SEAT_LEAVES - move;
}

/** Returns the time from which the log counts. */
export function dealtAt({ createdAt, setBack = 0, rested = 0 }: Game): number {
  return createdAt - setBack + rested;
}

/** Returns the time of the last move, or of the deal if there is none. */
export function movedAt(game: Game): number {
  const { log } = game;
  let time = dealtAt(game);
  for (let index = 1; index < log.length; index += 2) time += log[index];
  return time;
}

/** Ends a game's break, if it is on one, as though no time had passed in it. */
export function afterBreak(game: Game, now: number): Game {
  if (game.breakSince === undefined) return game;
  const { breakSince, rested = 0, edits, ...rest } = game;
  return { ...rest, rested: rested + Math.max(0, now - breakSince), edits: edits + 1 };
}

/** Lists the cards picked, in order. */
export function picksOf({ log }: Game): number[] {
  return log.filter((move, index) => index % 2 === 0 && move >= 0);
}

/** Counts the picks made. */
export function pickCount({ log }: Game): number {
  let picks = 0;
  for (let index = 0; index < log.length; index += 2) if (log[index] >= 0) picks++;
  return picks;
}

/** Returns the card that was picked last, or the first card if none was. */
export function lastPick({ log }: Game): number {
  return log.findLast((move, index) => index % 2 === 0 && move >= 0) ?? 0;
}

/** Returns the game as it stood just after its first `picks` picks. */
export function rewound(game: Game, picks: number): Game {
  let end = 0;
  for (let made = 0; made < picks && end < game.log.length; end += 2) {
    if (game.log[end] >= 0) made++;
  }
  return { ...game, log: game.log.slice(0, end) };
}

/** Returns the seat that left by the very last move, if one did. */
export function lastLeaver({ log }: Game): number | undefined {
  return log.at(-2)! <= FIRST_SEAT_LEAVES ? leaver(log.at(-2)!) : undefined;
}
