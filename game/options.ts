/** The modes for anyone, in the order that the home page offers them. */
export const MODES = ["classic", "memorama", "3d", "custom"] as const;

/** The modes made for one kind of player, with the largest cards and a pace of their own. */
export const TAILORED_MODES = ["little", "gentle"] as const;

/** Every mode; each has a preset in `modes.ts`. */
export const ALL_MODES = [...MODES, ...TAILORED_MODES] as const;

/** The name of a preset. */
export type Mode = typeof ALL_MODES[number];

/** The computer's strengths, weakest first. */
export const LEVELS = ["easy", "medium", "hard", "perfect"] as const;

/** How well a computer remembers. */
export type Level = typeof LEVELS[number];

/** Which faces show between turns: none, those that have been turned, or all. */
export const FACES = ["down", "stay", "up"] as const;

/** The help that a seat can have. */
export const HELPS = ["none", "some", "full", "even"] as const;

/** Which hints a seat gets. */
export type Help = typeof HELPS[number];

/** The most that one game may hold. */
export const GAME_LIMITS = { pairs: 100, planes: 10, seats: 8, picks: 6000, name: 40 } as const;

/** The sides that a square board may have. */
export const SIZES: readonly number[] = [2, 4, 6, 8, 10];

/** A length of time in seconds, or `manual` for as long as the player likes. */
export type Wait = number | "manual";

/** The least and the most that a number may be. */
export type Range = readonly [least: number, most: number];

/** What options are about, in the order of the set-up form. */
export const GROUPS = ["board", "people", "pace"] as const;

/** What an option is about. */
export type Group = typeof GROUPS[number];

/** What an option may be, what it is unless a mode or a player says otherwise, and its group. */
export type Option =
  & { group?: Group }
  & (
    | { kind: "switch"; usual: boolean }
    | { kind: "whole"; usual: number; range: Range }
    | { kind: "wait"; usual: Wait; range: Range }
    | { kind: "choice"; usual: string; choices: readonly string[] }
    | { kind: "deck" | "language"; usual: string }
  );

/** Every option of a game; their types, defaults, parser and form all follow from this table. */
export const OPTIONS = {
  mode: { kind: "choice", usual: "classic", choices: ALL_MODES },
  deck: { group: "board", kind: "deck", usual: "emoji" },
  /** The language in which each picture's partner names it, or empty for none. */
  words: { group: "board", kind: "language", usual: "" },
  /** The language of the names that take the pictures' place, or empty to keep the pictures. */
  "front-words": { kind: "language", usual: "" },
  pairs: { group: "board", kind: "whole", usual: 8, range: [2, GAME_LIMITS.pairs] },
  planes: { group: "board", kind: "whole", usual: 1, range: [1, GAME_LIMITS.planes] },
  extra: { group: "board", kind: "switch", usual: false },
  faces: { group: "board", kind: "choice", usual: "down", choices: FACES },
  players: { group: "people", kind: "whole", usual: 1, range: [1, GAME_LIMITS.seats] },
  computers: { group: "people", kind: "whole", usual: 0, range: [0, GAME_LIMITS.seats - 1] },
  level: { group: "people", kind: "choice", usual: "medium", choices: LEVELS },
  online: { group: "people", kind: "switch", usual: false },
  /** Whether a pair earns another turn. */
  again: { group: "people", kind: "switch", usual: true },
  /** Whether the players share one pile, and all win. */
  together: { group: "people", kind: "switch", usual: false },
  pause: { group: "pace", kind: "wait", usual: 1, range: [0.2, 10] },
  preview: { group: "pace", kind: "wait", usual: 0, range: [0, 120] },
  /** The turn limit, or 0 for none. */
  turns: { group: "pace", kind: "whole", usual: 0, range: [0, GAME_LIMITS.picks / 2] },
  /** Seconds for a turn, or 0 for no clock. */
  clock: { group: "pace", kind: "whole", usual: 0, range: [0, 600] },
  quick: { group: "pace", kind: "switch", usual: false },
  /** Whether a pair is taken with no pause, and any tap ends the pause after a miss. */
  relaxed: { group: "pace", kind: "switch", usual: false },
  /** Whether scores, times, turns and slips are shown. */
  scoring: { group: "pace", kind: "switch", usual: true },
} as const satisfies Record<string, Option>;

/** The name of an option, which is also its field in the set-up form. */
export type OptionName = keyof typeof OPTIONS;

type ValueOf<Of extends Option> = Of extends { choices: readonly (infer Choice)[] } ? Choice
  : {
    switch: boolean;
    whole: number;
    wait: Wait;
    deck: string;
    language: string;
    choice: never;
  }[Of["kind"]];

/** Everything that makes one game differ from another, with nothing left to a default. */
export type Options = { -readonly [Name in OptionName]: ValueOf<typeof OPTIONS[Name]> };

/** The names of the options, in the table's order. */
export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** Each option as it is when neither a mode nor a player changes it. */
export const USUAL_OPTIONS = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, OPTIONS[name].usual]),
) as Readonly<Options>;

/** Gives a stored game or result the usual value of any option that has been added since. */
export function withEveryOption<T extends { options: Options }>(stored: T): T {
  const whole = OPTION_NAMES.every((name) => name in stored.options);
  return whole ? stored : { ...stored, options: { ...USUAL_OPTIONS, ...stored.options } };
}

/** Counts the cards on all planes. */
export function cardCount({ pairs, extra }: Pick<Options, "pairs" | "extra">): number {
  return pairs * 2 + (extra ? 1 : 0);
}

/** Returns the number in a range that is nearest to a value. */
export function nearest([least, most]: Range, value: number): number {
  return Math.min(most, Math.max(least, value));
}
