import { share } from "./sampling.ts";
import { MAX_CELLS } from "./table.ts";

/** The separators of spreadsheets, whose fields may be quoted, by name. */
export const DELIMITERS = new Map([
  ["tab", "\t"],
  ["comma", ","],
  ["semicolon", ";"],
  ["pipe", "|"],
  // No text holds this character, so one column is unquoted like any other table.
  ["none", "\x02"],
]);

const NAMES = new Map([
  ...[...DELIMITERS].map(([name, text]) => [text, name] as const),
  ["\\t", "tab"],
  ["=", "equals"],
  ["-", "dash"],
  ["–", "dash"],
  ["—", "dash"],
  [":", "colon"],
  [" ", "space"],
]);

/** A dash that is not part of a word. */
export const SPACED_DASH = /(\s[-–—]{1,2}\s)/;

const OTHER_SCRIPT = String.raw`(?!\p{sc=Latin})[\p{Ll}\p{Lu}\p{Lo}]`;

/** The space between Latin words and a meaning in another script, which "n." or "vt." may open. */
export const INTO_OTHER_SCRIPT = new RegExp(
  String.raw`( )(?<=^(?:\d+ )?[\p{sc=Latin}'’ -]{0,60}\p{sc=Latin}(?: ?[[/][^[/]{1,40}[\]/])? )` +
    String.raw`(?=(?:[a-z]{1,6}\.[&/ ]{0,3}){0,3}[(（]?${OTHER_SCRIPT})`,
  "u",
);

/** The space between words of another script and a Latin meaning. */
export const INTO_LATIN = new RegExp(
  String.raw`( )(?=\p{sc=Latin})(?<=^(?:${OTHER_SCRIPT}|[\p{M}ー々 ]){2,60})`,
  "u",
);

// The first pattern that a line holds is the one that cuts it. Each captures what it takes out.
const TYPED = new Map([
  ["equals", [/(\s=>?\s)/, /(=>?)/]],
  ["dash", [SPACED_DASH, /([–—]|--)/, /(-\s|\s-)/]],
  ["colon", [/(:\s|：)/, /((?<!\d):(?!\/\/)|:(?![\d/]))/]],
  ["space", [/(\s{2,})/, INTO_OTHER_SCRIPT, INTO_LATIN, /(\s)/]],
]);

/** The name of a separator given by name or as text, or the text itself where no name fits. */
export function separatorName(given: string | undefined): string | undefined {
  if (!given) return;
  const word = given.trim().toLowerCase();
  if (DELIMITERS.has(word) || TYPED.has(word)) return word;
  return NAMES.get(given) ?? NAMES.get(word) ?? given;
}

/** Makes a cutter for typed lines like these, which gives cells and separators in turn. */
export function typedCutter(separator: string, lines: string[]): (text: string) => string[] {
  const patterns = TYPED.get(separator);
  if (!patterns) {
    return (text) => text.split(separator, MAX_CELLS).flatMap((c) => [separator, c]).slice(1);
  }
  // A bare hyphen is part of a word, unless the list has little else.
  const bare = separator === "dash" &&
    share(lines, (text) => patterns.some((pattern) => pattern.test(text))) < 0.5;
  const tried = bare ? [...patterns, /(-)/] : patterns;
  return (text) => {
    const pattern = tried.find((pattern) => pattern.test(text));
    return pattern ? text.split(pattern, 2 * MAX_CELLS - 1) : [text];
  };
}
