import type { Note } from "./reading.ts";
import { share } from "./sampling.ts";
import type { Line } from "./table.ts";

const BULLET = /(?:[-*+] \[[ xX]\]|[-*+–—])\s+|[•◦▪●○■‣⁃·☐☑✓\uf0b7]\s*/u;
const NUMBER = /\(?(\d{1,4}|[a-z](?=\)))[.)](?:\s+|(?=\p{L}{2}))/u;
// Matches a bullet or a number. One that a separator follows, as in "1. = first", is a side
// instead.
const MARKER = new RegExp(`^\\s*(?:${BULLET.source}|${NUMBER.source})(?![\\s=:,;|]|[-–—] |$)`, "u");
// A bullet or a number with no space after it, as in "-pillow" or "1gable".
const TIGHT_MARKER = /^\s*(?:[-*](?=\p{L})|(\d{1,4})(?=\p{sc=Latin}{3}))/u;
const SUFFIX =
  /^\s*-(?:o?logy|graphy|phobia|cracy|itis|a?tion|ment|ness|heit|keit|schaft|ción|mente)(?!\p{L})/u;
// Bold that starts with a letter is no power in a sum, so it can be taken off a single line.
const BOLD_WORDS = /(?<![\p{L}\p{N}*])\*\*(\p{L}[^*\t]*)(?<! )\*\*(?![\p{L}\p{N}*])/gu;
const BOLD = /(?<![\p{L}\p{N}*])\*\*([^*]+)\*\*(?![\p{L}\p{N}*])/gu;
// Requires a letter first, so that the stars in sums and the blanks in exercises do not match.
const ITALIC_OR_CODE = /(?<![^\s|])([*_`])(\p{L}[^*_`|\t]*)(?<! )\1(?![^\s|:,;])/gu;

/** Whether a line is a Markdown heading or a comment. */
export function isHeading(text: string): boolean {
  return /^#{1,6} +(?!of )[^\s=:,;|(–—-]/.test(text);
}

/** A line without the bullet or number in front of it. */
export function withoutMarker(text: string): string {
  return text.replace(MARKER, "");
}

/** A line without anything in front of it that may be a bullet or a number. */
export function withoutAnyMarker(text: string): string {
  return withoutMarker(text).replace(TIGHT_MARKER, "");
}

/**
 * Takes off the bullets, numbers and italics of a list in which most lines have them, and bold
 * wherever it is.
 */
export function undecorated(all: Line[], separator: string): { lines: Line[]; notes: Note[] } {
  const notes: Note[] = [];
  let lines = all;
  const strip = (code: "numbering" | "markup", plain: (text: string) => string, least: number) => {
    const changed = lines.filter(({ text }) => plain(text) !== text);
    if (changed.length < Math.max(least, 1)) return;
    if (!notes.some((note) => note.code === code)) notes.push({ line: changed[0].line, code });
    lines = lines.map((line) => ({ ...line, text: plain(line.text) }));
  };
  // Only a Markdown table's rows are counted, and not the prose around it.
  const rows = separator === "pipe" ? lines.filter(({ text }) => text.includes("|")) : lines;
  const most = Math.max(Math.min(2, lines.length), rows.length / 2);
  if (isNumbering(lines, MARKER, separator)) strip("numbering", withoutMarker, most);
  if (isNumbering(lines, TIGHT_MARKER, separator) && !areEndings(lines)) {
    strip("numbering", (text) => text.replace(TIGHT_MARKER, ""), Math.max(4, 0.8 * rows.length));
  }
  strip("markup", (text) => text.replace(BOLD, "$1").replace(ITALIC_OR_CODE, "$2"), most);
  strip("markup", (text) => text.replace(BOLD_WORDS, "$1"), 1);
  return { lines, notes };
}

// In a list of endings, such as "-ness" and "-ly", the hyphen is no bullet.
function areEndings(lines: Line[]): boolean {
  return lines.some(({ text }) => SUFFIX.test(text)) ||
    share(lines, ({ text }) => /^\s*-\p{L}{1,4}(?!\p{L})/u.test(text)) > 0.7;
}

// Numbering must count up, which dates such as "3. Oktober" do not. A marker before a tab is a
// column of its own.
function isNumbering(lines: Line[], marker: RegExp, separator: string): boolean {
  const markers = lines.map(({ text }) => marker.exec(text)).filter((found) => found !== null);
  if (markers.length === 0) return false;
  if (separator === "tab" && markers[0][0].endsWith("\t")) return false;
  const numbers = markers.map((marker) => Number(marker[1]));
  if (numbers.length === 1) return Number.isNaN(numbers[0]);
  const follows = (number: number, before: number): boolean =>
    Number.isNaN(number) || number === 1 || number === numbers[before] + 1;
  return share(numbers.slice(1), follows) >= 0.5;
}
