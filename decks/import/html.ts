import { Parser } from "htmlparser2";
import { raised } from "./superscripts.ts";

/** What a piece of HTML shows: its words on one line, and its first picture's address. */
export interface Shown {
  text: string;
  picture?: string;
}

const BREAKING = /^(?:br|div|p|li|ul|ol|tr|hr|h\d)$/;
const CELL = /^t[dh]$/;
// Anki puts a space before the characters that a reading belongs to.
const READING = / ?([\p{sc=Han}々]{1,20})\[(?!sound:)([\p{L}\p{M}ー ]{1,40})\]/gu;
const ENDS_A_PHRASE = /[\p{L}\p{M}\p{N})）]$/u;
const CONTINUES = /^(?:[([（]|(?:and|or|und|oder|et|ou|y|o|e) )/;
const UNSHOWN = /^(?:script|style|rt|rp)$/;
const LONGEST = 20_000;
const MAX_DEPTH = 200;

/** Reads the start of a piece of HTML, which is far more than a card holds. */
export function shownBy(html: string): Shown {
  const shown: Shown = { text: "" };
  let [depth, hidden, position] = [0, 0, ""];
  const pass = (name: string, step: number) => {
    if ((depth += step) > MAX_DEPTH) parser.pause();
    if (name === "sup" || name === "sub") position = step > 0 ? name : "";
    if (UNSHOWN.test(name)) hidden += step;
    if (BREAKING.test(name)) shown.text += "\n";
    if (CELL.test(name)) shown.text += " ";
  };
  const parser: Parser = new Parser({
    onopentag(name, { src }) {
      if (name === "img" && src) shown.picture ??= src;
      pass(name, 1);
    },
    onclosetag: (name) => pass(name, -1),
    ontext: (text) => shown.text += hidden ? "" : raised(text.replaceAll("\n", " "), position),
  });
  parser.end(html.slice(0, LONGEST));
  return { ...shown, text: onOneLine(shown.text) };
}

/** Writes Anki's readings, as in `山[やま]`, the way that a dictionary does: `山（やま）`. */
export function withReadings(field: string): string {
  return field.replace(READING, "$1（$2）");
}

// Lines are often several meanings, so a comma parts them unless something already joins them.
function onOneLine(text: string): string {
  const lines = text.split("\n").map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean);
  const needsComma = (at: number) =>
    at + 1 < lines.length && ENDS_A_PHRASE.test(lines[at]) && !CONTINUES.test(lines[at + 1]);
  return lines.map((line, at) => needsComma(at) ? `${line},` : line).join(" ");
}
