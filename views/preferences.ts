import type { Language } from "@/locales/locales.ts";

/** The themes, each a block of tokens in `themes.css`; `auto` follows the mode and the device. */
export const THEMES = ["auto", "table", "light", "dark", "contrast"] as const;

/** The preferences that are on or off. */
export const TOGGLES = ["sound", "aloud", "subtitles", "places", "claims", "timer"] as const;

/** The preferences for hands that need help, each with its choices; the numbers are seconds. */
export const ACCESS = {
  switches: ["off", "one", "two"],
  scan: ["0.5", "1", "1.5", "2", "3", "5"],
  steady: ["off", "0.5", "1", "2"],
} as const;

/** The name of one of those preferences. */
export type AccessName = keyof typeof ACCESS;

/** Their names, in the order of the form. */
export const ACCESS_NAMES = Object.keys(ACCESS) as AccessName[];

type Access = { [Name in AccessName]: typeof ACCESS[Name][number] };

/** How one device shows the game. */
export interface Preferences extends Record<typeof TOGGLES[number], boolean>, Access {
  theme: typeof THEMES[number];
  language: Language | "auto";
}

/** The preferences of a player who has chosen none. */
export const DEFAULT_PREFERENCES: Preferences = {
  theme: "auto",
  language: "auto",
  sound: false,
  aloud: false,
  subtitles: false,
  places: false,
  claims: true,
  timer: false,
  switches: "off",
  scan: "1.5",
  steady: "off",
};
