import { guessSeparator } from "./guess.ts";
import { isHeading } from "./notes_app.ts";
import type { Line } from "./table.ts";

const QUESTION = /^\s*(?:q|f|p|question|frage|pregunta|front|term) ?:/i;
const ANSWER = /^\s*(?:a|r|answer|antwort|respuesta|réponse|back|definition) ?:/i;

/** Joins with a tab the sides of a list that has each pair's back on the line below its front. */
export function unstacked(all: Line[]): Line[] {
  const body = all.filter(({ text }) => !isHeading(text));
  const title = body.length % 2 === 1 && body[1]?.apart ? body[0] : undefined;
  const lines = title ? body.slice(1) : body;
  if (lines.length < 4 || lines.length % 2 !== 0) return all;
  const labelled = lines.every(({ text }, index) => (index % 2 ? ANSWER : QUESTION).test(text));
  if (!labelled && !isInTwos(lines)) return all;
  const side = (index: number, label: RegExp): string =>
    labelled ? lines[index].text.replace(label, "") : lines[index].text;
  const pairs = lines.flatMap((line, index) =>
    index % 2 ? [] : [{ ...line, text: `${side(index, QUESTION)}\t${side(index + 1, ANSWER)}` }]
  );
  const headings = all.filter((line) => line === title || isHeading(line.text));
  return [...headings, ...pairs].sort((a, b) => a.line - b.line);
}

// Only the fronts tell whether each line is a pair already: a definition has commas of its own.
function isInTwos(lines: Line[]): boolean {
  const fronts = lines.filter((_, index) => index % 2 === 0).map(({ text }) => text);
  return lines.every(({ apart }, index) => index === 0 || apart === (index % 2 === 0)) &&
    !lines.some(({ text }) => text.includes("\t")) && guessSeparator(fronts) === "none" &&
    !fronts.some((text) => text.trim().endsWith(":"));
}
