import { isHeading, undecorated } from "./decoration.ts";
import { labelledPairs } from "./labelled.ts";
import { guessSeparator, likelySeparators } from "./likely_separators.ts";
import { linesOf } from "./lines.ts";
import { mendQuotes } from "./quotes.ts";
import type { ListRefusal, Note } from "./reading.ts";
import { rowsOf } from "./rows.ts";
import { share } from "./sampling.ts";
import { DELIMITERS } from "./separators.ts";
import { type ListSettings, settingsOf } from "./settings.ts";
import { unstacked } from "./stacked.ts";
import { type Line, type ListTable, MAX_ROWS } from "./table.ts";

// Separators that also occur in ordinary sentences around a table.
const PROSE = ["none", "comma", "colon"];
const STATED_DELIMITERS = new Map([["space", " "], ["colon", ":"]]);

/** Cuts a text with plain line ends into a table, by the separator chosen, stated or guessed. */
export function textTable(text: string, chosen: string | undefined): ListTable | ListRefusal {
  const start = linesOf(text);
  if (start.length === 0) return { refused: "empty" };
  const settings = settingsOf(start, text);
  const mayStack = !settings.exact && (chosen ?? settings.separator ?? "tab") === "tab";
  const own = unstated(start, settings);
  const stacked = mayStack && start.length <= MAX_ROWS && stackedTable(own, settings);
  if (stacked) return stacked;
  const [separator, ...rivals] = chosen
    ? [chosen]
    : separatorsOf(oneCardALine(own), settings.separator);
  const delimiter = delimiterOf(separator, settings);
  const all = delimiter && text.includes('"') ? linesOf(mendQuotes(text, delimiter)) : start;
  const lines = oneCardALine(unstated(all, settings));
  if (all.length > MAX_ROWS || lines.length > MAX_ROWS) return { refused: "too-many" };
  if (settings.exact) return { ...settings, separator, rows: rowsOf(lines, separator, delimiter) };
  return { ...writtenTable(lines, separator, settings), rivals };
}

function stackedTable(lines: Line[], settings: ListSettings): ListTable | undefined {
  const labelled = labelledPairs(lines);
  if (labelled) return withSettings(labelled, settings);
  const joined = unstacked(lines);
  return joined && writtenTable(quotesMended(joined), "tab", settings);
}

function unstated(lines: Line[], { notes }: ListSettings): Line[] {
  const stated = new Set(notes.map(({ line }) => line));
  return lines.filter(({ line }) => !stated.has(line));
}

function quotesMended(lines: Line[]): Line[] {
  return lines.map((line) => ({ ...line, text: mendQuotes(line.text, "\t") }));
}

function withSettings(table: ListTable, { notes, title, words }: ListSettings): ListTable {
  return { ...table, words, title: title ?? table.title, notes: [...notes, ...table.notes] };
}

// Anki quotes its fields as a spreadsheet does, even between spaces or colons.
function delimiterOf(separator: string, settings: ListSettings): string | undefined {
  return DELIMITERS.get(separator) ??
    (separator === settings.separator ? STATED_DELIMITERS.get(separator) : undefined);
}

// A file that a spreadsheet saved again may still state its old separator.
function separatorsOf(lines: Line[], stated: string | undefined): string[] {
  const texts = lines.map(({ text }) => text);
  const delimiter = DELIMITERS.get(stated ?? "");
  const holds = stated && (!delimiter || texts.some((text) => text.includes(delimiter)));
  if (holds) return [stated];
  const likely = likelySeparators(texts);
  return PROSE.includes(likely[0]) && hasMarkdownTable(lines) ? ["pipe"] : likely;
}

function hasMarkdownTable(lines: Line[]): boolean {
  return lines.some(({ ruled }) => ruled) && share(lines, ({ text }) => text.includes("|")) >= 0.25;
}

// Quizlet can export a whole set as one line, with a semicolon after each card.
function oneCardALine(lines: Line[]): Line[] {
  if (lines.length !== 1 || lines[0].text.includes('"')) return lines;
  const texts = lines[0].text.split(";", MAX_ROWS + 1).filter((text) => text.trim());
  const pairs = share(texts.slice(0, 20), (text) => guessSeparator([text, text]) !== "none");
  if (texts.length < 2 || pairs <= 0.5) return lines;
  return texts.map((text) => ({ ...lines[0], text, apart: false }));
}

function writtenTable(all: Line[], separator: string, settings: ListSettings): ListTable {
  const headings = all.filter(({ text }) => isHeading(text));
  const { lines, notes } = undecorated(all.filter(({ text }) => !isHeading(text)), separator);
  const titled = !settings.title && isHeading(all[0]?.text ?? "") && !isSection(all[0], headings);
  const title = titled ? all[0] : undefined;
  const dropped = headings.map((heading): Note => ({
    line: heading.line,
    code: heading === title ? "title" : "heading",
  }));
  return {
    ...settings,
    separator,
    rows: rowsOf(lines, separator, delimiterOf(separator, settings)),
    notes: [...settings.notes, ...dropped, ...notes],
    title: title?.text.slice(0, 1000).replace(/^#+|[,;\s]+$/g, "") ?? settings.title,
  };
}

// "## Lesson 1" does not name a list that also has "## Lesson 2".
function isSection(heading: Line, headings: Line[]): boolean {
  const level = heading.text.slice(0, heading.text.indexOf(" ") + 1);
  return headings.some((other) => other !== heading && other.text.startsWith(level));
}
