import { type Options, USUAL_OPTIONS } from "@/game/options.ts";

/** What a level sets; the rest is as in a plain game for one. */
export type LevelRules =
  & Pick<Options, "pairs" | "deck">
  & Partial<Pick<Options, "mode" | "extra" | "preview" | "turns" | "planes">>;

/** The journey's levels, from easiest to hardest as `scripts/climb.ts` measures it. */
export const JOURNEY: readonly LevelRules[] = [
  { pairs: 3, deck: "animals" },
  { pairs: 3, deck: "fruit", extra: true },
  { pairs: 4, deck: "vehicles" },
  { pairs: 6, deck: "nature", preview: 10 },
  { pairs: 5, deck: "food", turns: 14 },
  { pairs: 7, deck: "sports", preview: 12 },
  { pairs: 6, deck: "adventure", mode: "3d", planes: 2 },
  { pairs: 6, deck: "music", extra: true, preview: 12 },

  { pairs: 6, deck: "sealife", mode: "classic", extra: true },
  { pairs: 8, deck: "emoji", mode: "memorama", preview: 12, turns: 20 },
  { pairs: 7, deck: "counting" },
  { pairs: 7, deck: "clothes", extra: true, preview: 12 },
  { pairs: 7, deck: "animals", mode: "3d", extra: true, planes: 3 },
  { pairs: 8, deck: "school", turns: 20 },
  { pairs: 9, deck: "fruit", preview: 14 },
  { pairs: 8, deck: "body", extra: true },

  { pairs: 9, deck: "household", mode: "3d", planes: 2 },
  { pairs: 10, deck: "vehicles", mode: "memorama", preview: 14, turns: 25 },
  { pairs: 9, deck: "sealife", mode: "classic", extra: true },
  { pairs: 9, deck: "food", extra: true, preview: 14 },
  { pairs: 10, deck: "clocks" },
  { pairs: 10, deck: "adventure", mode: "3d", extra: true, planes: 3 },
  { pairs: 11, deck: "nature", turns: 28 },
  { pairs: 10, deck: "sports", extra: true, preview: 15 },

  { pairs: 11, deck: "fractions", extra: true },
  { pairs: 12, deck: "animals", mode: "3d", planes: 2 },
  { pairs: 12, deck: "emoji", mode: "memorama", preview: 16, turns: 30 },
  { pairs: 12, deck: "sealife", mode: "classic", extra: true },
  { pairs: 13, deck: "music", turns: 35 },
  { pairs: 13, deck: "clothes", mode: "3d", extra: true, planes: 3 },
  { pairs: 14, deck: "school" },
  { pairs: 14, deck: "fruit", extra: true, turns: 40 },

  { pairs: 15, deck: "vehicles", mode: "3d", planes: 3 },
  { pairs: 13, deck: "household", extra: true, preview: 18 },
  { pairs: 16, deck: "food", turns: 46 },
  { pairs: 16, deck: "nature", mode: "3d", extra: true, planes: 3 },
  { pairs: 17, deck: "sports" },
  { pairs: 18, deck: "emoji", mode: "3d", planes: 3, turns: 54 },
  { pairs: 18, deck: "sealife", mode: "classic", extra: true },
  { pairs: 20, deck: "adventure", mode: "3d", planes: 4 },
];

/** Returns every option of a level, which is counted from 1 and must exist. */
export function levelOptions(level: number): Options {
  return { ...USUAL_OPTIONS, mode: "custom", quick: true, ...JOURNEY[level - 1] };
}

/** What the journey adds to a stored game. */
export interface JourneyFields {
  /** The level of the journey that this is, from 1. */
  journey?: number;
}
