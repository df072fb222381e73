import type { Language, Translator } from "../locales/locales.ts";
import type { ScriptName } from "./scripts.ts";

/** The themes, each a block of tokens in `themes.css`; `auto` follows the mode and the device. */
export const THEMES = ["auto", "table", "light", "dark", "contrast"] as const;

/** The preferences that are on or off. */
export const SWITCHES = ["sound", "aloud", "subtitles", "places", "claims"] as const;

/** How one device shows the game. */
export interface Preferences extends Record<typeof SWITCHES[number], boolean> {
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
};

/** Where each static file is served. */
export interface AssetAddresses
  extends Record<"styles" | "htmx" | "icon" | "appIcon" | "manifest", string> {
  scripts: Record<ScriptName, string>;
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
  /** Set when the database is known not to outlast the process. */
  forgetful?: boolean;
}

/** Why a form was refused, and the field at fault. */
export interface Problem {
  text: string;
  field?: string;
}
