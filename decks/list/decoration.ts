import type { Note } from "./reading.ts";
import { share } from "./sampling.ts";
import type { Line } from "./table.ts";

const BULLET = /(?:[-*+] \[[ xX]\]|[-*+–—])\s+|[•◦▪●○■‣⁃·☐☑✓\uf0b7]\s*/u;
const NUMBER = /\(?(\d{1,4}|[a-z](?=\)))[.)](?:\s+|(?=\p{L}{2}))/u;
// Matches a bullet or a number. One that a separator follows, as in "1. = first", is a side
// instead.
const MARKER = new RegExp(`^\\s*(?:${BULLET.source}|${NUMBER.source})(?![\\s=:,;|]|[-–—] |$)`, "u");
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

/** Takes off the bullets, numbers and emphasis of a list in which most lines have them. */
export function undecorated(lines: Line[], separator: string): { lines: Line[]; notes: Note[] } {
  const notes: Note[] = [];
  const strip = (code: "numbering" | "markup", plain: (text: string) => string): void => {
    const changed = lines.filter(({ text }) => plain(text) !== text);
    // Only a Markdown table's rows are counted, and not the prose around it.
    const rows = separator === "pipe" ? lines.filter(({ text }) => text.includes("|")) : lines;
    if (changed.length < Math.max(Math.min(2, lines.length), rows.length / 2, 1)) return;
    if (code === "numbering" && !isNumbering(changed, separator)) return;
    notes.push({ line: changed[0].line, code });
    lines = lines.map((line) => ({ ...line, text: plain(line.text) }));
  };
  strip("numbering", withoutMarker);
  strip("markup", (text) => text.replace(BOLD, "$1").replace(ITALIC_OR_CODE, "$2"));
  return { lines, notes };
}

// Numbering must count up, which dates such as "3. Oktober" do not. A marker before a tab is a
// column of its own.
function isNumbering(lines: Line[], separator: string): boolean {
  const markers = lines.map(({ text }) => MARKER.exec(text)!);
  if (separator === "tab" && markers[0][0].endsWith("\t")) return false;
  const numbers = markers.map((marker) => Number(marker[1]));
  if (numbers.length === 1) return Number.isNaN(numbers[0]);
  const follows = (number: number, before: number): boolean =>
    Number.isNaN(number) || number === 1 || number === numbers[before] + 1;
  return share(numbers.slice(1), follows) >= 0.5;
}
