import type { Language, Translator } from "../locales/locales.ts";
import type { ScriptName } from "./scripts.ts";

/** The themes, each a block of tokens in `themes.css`; `auto` follows the mode and the device. */
export const THEMES = ["auto", "table", "light", "dark", "contrast"] as const;

/** The preferences that are on or off. */
export const SWITCHES = ["sound", "aloud", "subtitles", "places", "claims", "timer"] as const;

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
export interface Preferences extends Record<typeof SWITCHES[number], boolean>, Access {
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

/** The folders of `static/styles/pages/` in each sheet apart, which a first game does not wait for. */
export const SHEETS = {
  setup: ["setup"],
  teaching: ["deck", "class"],
  journey: ["journey", "challenge"],
} as const;

/** The name of a stylesheet that only some pages load. */
export type SheetName = keyof typeof SHEETS;

/** Where each static file is served. */
export interface AssetAddresses
  extends Record<"styles" | "htmx" | "icon" | "appIcon" | "manifest", string> {
  scripts: Record<ScriptName, string>;
  sheets: Record<SheetName, string>;
}

/** What a view needs to know about whom it draws for. */
export interface Viewer {
  t: Translator;
  preferences: Preferences;
  assets: AssetAddresses;
  /** The start of a link that others can follow. */
  origin: string;
  /** Gives the token by which a form that is sent twice from this page acts once. */
  press(): string;
  /** Whether htmx asked, and wants only part of a page. */
  fragment: boolean;
  /** Set on a page that any site may frame, with the secret that stands in for its cookie. */
  frame?: { pass?: string };
  /** Set when the database is known not to outlast the process. */
  forgetful?: boolean;
}

/** Why a form was refused, and the field at fault. */
export interface Problem {
  text: string;
  field?: string;
}
