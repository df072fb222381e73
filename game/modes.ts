import { type Mode, type OptionName, type Options, USUAL_OPTIONS } from "./options.ts";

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
}

const PRESETS: Record<Mode, Preset> = {
  classic: {
    pairs: 12,
    defaults: () => ({ deck: "sealife", extra: true }),
    theme: "table",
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
};

/** Returns a mode's preset. */
export function presetOf(mode: Mode): Preset {
  return PRESETS[mode];
}

/** Returns a mode's options as they are when the player chooses nothing but the pairs. */
export function defaultOptions(mode: Mode, pairs: number = PRESETS[mode].pairs): Options {
  return { ...USUAL_OPTIONS, mode, pairs, ...presetOf(mode).defaults(pairs) };
}

/** Tells whether a mode's default for an option grows with the board. */
export function followsPairs(mode: Mode, name: OptionName): boolean {
  return name !== "pairs" && defaultOptions(mode, 2)[name] !== defaultOptions(mode, 3)[name];
}
