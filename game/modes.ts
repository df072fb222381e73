import {
  type Help,
  type Mode,
  type OptionName,
  type Options,
  TAILORED_MODES,
  USUAL_OPTIONS,
} from "./options.ts";

/** A mode's defaults, which may depend on the number of pairs, and how its board is played. */
export interface Preset {
  pairs: number;
  defaults: (pairs: number) => Partial<Options> & { deck: string };
  /** Whether rows and columns are labelled, so that a card can be typed. */
  labelled?: boolean;
  /** The sign on the back of a card. */
  back?: string;
  /** The theme for a player who has chosen none. */
  theme?: string;
  /** The help of a person who has chosen none. */
  help?: Help;
  /** Whether names and turns are spoken, and the menu is locked against a small child. */
  wordless?: boolean;
  /** Whether the site's own buttons leave quick play off, so that every pause runs its course. */
  fullPause?: boolean;
  /** Whether nobody wins or loses, however many play. */
  noRivals?: boolean;
  /** Whether twin photos show their names. */
  captions?: boolean;
  /** The numbers of pairs through which the board grows from game to game. */
  ladder?: readonly number[];
}

const PRESETS: Record<Mode, Preset> = {
  classic: {
    pairs: 12,
    defaults: () => ({ deck: "sealife", extra: true }),
    theme: "table",
    fullPause: true,
  },
  memorama: {
    pairs: 8,
    defaults: (pairs) => ({ deck: "emoji", preview: pairs, turns: pairs + 1 }),
    labelled: true,
    back: "❓",
  },
  "3d": {
    pairs: 8,
    defaults: () => ({ deck: "adventure", planes: 2, players: 2 }),
    back: "?",
  },
  custom: { pairs: 8, defaults: () => ({ deck: "emoji" }) },
  little: {
    pairs: 3,
    defaults: () => ({ deck: "animals", pause: 2, scoring: false }),
    help: "some",
    wordless: true,
    ladder: [2, 3, 4, 6, 8, 10, 12],
  },
  gentle: {
    pairs: 4,
    defaults: () => ({
      deck: "fruit",
      faces: "stay",
      pause: "manual",
      quick: true,
      relaxed: true,
      scoring: false,
    }),
    captions: true,
    noRivals: true,
  },
};

/** Returns a mode's preset. */
export function presetOf(mode: Mode): Preset {
  return PRESETS[mode];
}

/** Returns a mode's options as they are when the player chooses nothing but the pairs. */
export function defaultOptions(mode: Mode, pairs: number = PRESETS[mode].pairs): Options {
  return { ...USUAL_OPTIONS, mode, pairs, ...presetOf(mode).defaults(pairs) };
}

/** Tells whether a mode is made for one kind of player. */
export function isTailored(mode: Mode): boolean {
  return TAILORED_MODES.some((tailored) => tailored === mode);
}

/** Returns the help that a person has in a mode, given what was chosen for them. */
export function helpIn(mode: Mode, chosen?: Help): Help {
  return chosen ?? PRESETS[mode].help ?? "none";
}

/** Tells whether a mode's default for an option grows with the board. */
export function followsPairs(mode: Mode, name: OptionName): boolean {
  return name !== "pairs" && defaultOptions(mode, 2)[name] !== defaultOptions(mode, 3)[name];
}
