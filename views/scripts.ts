import type { Preferences } from "./preferences.ts";

/** The modules in `static/scripts/`, each after those that it imports. */
export const SCRIPTS = [
  "page",
  "forms",
  "presses",
  "copy",
  "card",
  "dates",
  "upload",
  "drafts",
  "attach",
  "preview",
  "enter",
  "wav",
  "record",
  "print",
  "listen",
  "setup",
  "requests",
  "board",
  "keys",
  "picks",
  "touch",
  "motion",
  "steps",
  "typing",
  "stopwatch",
  "sounds",
  "speech",
  "voice",
  "live",
  "lock",
  "steady",
  "stops",
  "scanning",
] as const;

/** The name of one of the browser's modules. */
export type ScriptName = typeof SCRIPTS[number];

/** The modules of every page. */
export const PAGE_SCRIPTS: ScriptName[] = ["page", "forms", "presses"];

/** The further modules of every page with a board. */
export const BOARD_SCRIPTS: ScriptName[] = [
  "requests",
  "board",
  "keys",
  "picks",
  "touch",
  "motion",
  "sounds",
];

/** Returns the modules by which a page is worked with switches, if that is this device's way. */
export function scanScripts({ preferences }: { preferences: Preferences }): ScriptName[] {
  return preferences.switches === "off" ? [] : ["steady", "stops", "scanning"];
}
