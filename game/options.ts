/** Every mode, in the order that the home page offers them; each has a preset in `modes.ts`. */
export const MODES = ["classic", "memorama", "3d", "custom"] as const;

/** The name of a preset. */
export type Mode = typeof MODES[number];

/** The computer's strengths, weakest first. */
export const LEVELS = ["easy", "medium", "hard", "perfect"] as const;

/** How well a computer remembers. */
export type Level = typeof LEVELS[number];

/** A length of time in seconds, or `manual` for as long as the player likes. */
export type Wait = number | "manual";

/** Everything that makes one game differ from another, with nothing left to a default. */
export interface Options {
  mode: Mode;
  deck: string;
  pairs: number;
  extra: boolean;
  planes: number;
  players: number;
  computers: number;
  level: Level;
  pause: Wait;
  quick: boolean;
  preview: Wait;
  /** The turn limit, or 0 for none. */
  turns: number;
  online: boolean;
  /** Seconds for a turn, or 0 for no clock. */
  clock: number;
}

/** The most that one game may hold. */
export const GAME_LIMITS = { pairs: 100, planes: 10, seats: 8, picks: 6000, name: 40 } as const;

/** The sides that a square board may have. */
export const SIZES: readonly number[] = [2, 4, 6, 8, 10];

/** The least and the most that each numeric choice may be. */
export const RANGES = {
  pairs: [2, GAME_LIMITS.pairs],
  planes: [1, GAME_LIMITS.planes],
  players: [1, GAME_LIMITS.seats],
  computers: [0, GAME_LIMITS.seats - 1],
  pause: [0.2, 10],
  preview: [0, 120],
  turns: [0, GAME_LIMITS.picks / 2],
  clock: [0, 600],
} as const;

/** Counts the cards on all planes. */
export function cardCount({ pairs, extra }: Pick<Options, "pairs" | "extra">): number {
  return pairs * 2 + (extra ? 1 : 0);
}
