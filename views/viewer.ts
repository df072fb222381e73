import type { Translator } from "@/locales/locales.ts";
import type { Preferences } from "./preferences.ts";
import type { ScriptName } from "./scripts.ts";

/**
 * The separate stylesheets, each with its folders in `static/styles/pages/`. A first game does not
 * load them.
 */
export const SHEETS = {
  site: ["site"],
  setup: ["setup"],
  teaching: ["decks", "classes"],
  journey: ["journey", "challenges"],
} as const;

/** The name of a stylesheet that only some pages load. */
export type SheetName = keyof typeof SHEETS;

/** Where each static file is served. */
export interface AssetAddresses
  extends Record<"styles" | "htmx" | "htmxWithSse" | "icon" | "appIcon" | "manifest", string> {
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
  /** Returns the idempotency key for this page's forms. */
  idempotencyKey(): string;
  /** Whether htmx asked, and wants only part of a page. */
  fragment: boolean;
  /** Set on a page that any site may frame, with the secret that stands in for its cookie. */
  frame?: { pass?: string };
  /** Where to report this page, if the host takes reports and it can show what others have made. */
  report?: string;
  /** Set when the database is known not to outlast the process. */
  forgetful?: boolean;
}

/** Why a form was refused, and the field at fault. */
export interface Problem {
  text: string;
  field?: string;
}
