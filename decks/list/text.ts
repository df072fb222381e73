import { composed } from "@/game/text.ts";

// deno-lint-ignore no-control-regex
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff]/g;
const SCRIPTS = [
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u,
  ...["Cyrillic", "Greek", "Arabic", "Hebrew", "Thai", "Devanagari"]
    .map((script) => new RegExp(`\\p{sc=${script}}`, "u")),
  /(?!\p{sc=Latin})[\p{Ll}\p{Lu}\p{Lo}]/u,
  /\p{sc=Latin}/u,
];

/** Gives a text one kind of line end and no control characters but tabs. */
export function plainLines(text: string): string {
  return text.toWellFormed().replace(INVISIBLE, "")
    .replace(/\r\r?\n|[\r\x85\u2028\u2029]/g, "\n").replace(/[\v\f]/g, " ");
}

/** Collapses white space and normalises to NFC; a second pass changes nothing. */
export function tidyCell(text: string): string {
  return composed(text.toWellFormed().replace(INVISIBLE, "").replace(/[\s\x85]+/g, " ").trim());
}

/** A number for the script that a text is in: Latin only if it has no other, -1 with no letters. */
export function scriptOf(text: string): number {
  return SCRIPTS.findIndex((script) => script.test(text));
}

/** Whether a text has more than `most` code points. */
export function isLongerThan(text: string, most: number): boolean {
  return text.length > most && (text.length > 2 * most || [...text].length > most);
}
