import { isHeading, withoutMarker } from "./decoration.ts";
import { guessSeparator } from "./likely_separators.ts";
import { share, spreadOver } from "./sampling.ts";
import type { Line } from "./table.ts";
import { scriptOf } from "./text.ts";

/** A feature that distinguishes fronts from backs, and the fewest pairs for which it is trusted. */
interface Trait {
  of(text: string): unknown;
  least: number;
}

const TRAITS: Trait[] = [
  { of: scriptOf, least: 3 },
  { of: (text) => /[?？]$/.test(text), least: 3 },
  { of: (text) => /^\p{Lu}/u.test(text), least: 4 },
  { of: (text) => text.split(/\s+/, 4).length > 3, least: 4 },
];

/** Joins the sides with a tab, if the list has each pair's back on the line below its front. */
export function unstacked(all: Line[]): Line[] | undefined {
  const body = all.filter(({ text }) => !isHeading(text));
  const pairs = byMark(body) ?? byIndent(body) ?? inTwos(body);
  if (!pairs) return;
  return [...all.filter(({ text }) => isHeading(text)), ...pairs].sort((a, b) => a.line - b.line);
}

// Flashcard plug-ins for notes put a line with just a question mark between the sides.
function byMark(lines: Line[]): Line[] | undefined {
  const blocks = grouped(lines, ({ apart }) => !apart);
  const markIn = (block: Line[]): number => block.findIndex(({ text }) => /^\?\??\s*$/.test(text));
  if (blocks.length < 2 || share(blocks, (block) => markIn(block) > 0) < 0.6) return;
  const side = (part: Line[]): string => part.map(({ text }) => text.trim()).join(" ");
  return blocks.flatMap((block) => {
    const at = markIn(block);
    if (at < 1) return block;
    return [{ ...block[0], text: `${side(block.slice(0, at))}\t${side(block.slice(at + 1))}` }];
  });
}

function grouped(lines: Line[], continues: (line: Line) => boolean): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    if (continues(line) && groups.length > 0) groups[groups.length - 1].push(line);
    else groups.push([line]);
  }
  return groups;
}

function byIndent(lines: Line[]): Line[] | undefined {
  const groups = grouped(lines, ({ text }) => /^\s/.test(text));
  if (groups.length < 2 || share(groups, ({ length }) => length === 2) < 0.6) return;
  if (share(groups, ([{ text }]) => text.includes("\t")) > 0.5) return;
  if (guessSeparator(groups.map(([{ text }]) => withoutMarker(text))) !== "none") return;
  if (share(groups, ([{ text }]) => text.trim().endsWith(":")) > 0.5 && holdPairs(groups)) return;
  return groups.map(([front, ...below]) => {
    const back = below.map(({ text }) => withoutMarker(text).trim()).join(" ");
    return { ...front, text: back ? `${front.text}\t${back}` : front.text };
  });
}

function holdPairs(groups: Line[][]): boolean {
  return guessSeparator(groups.flatMap((group) => group.slice(1).map(({ text }) => text))) !==
    "none";
}

function inTwos(body: Line[]): Line[] | undefined {
  const titles = body.length % 2 === 1 && body[1]?.apart ? [body[0]] : [];
  const lines = body.slice(titles.length);
  if (lines.length < 4 || lines.length % 2 !== 0) return;
  const twos = lines.flatMap((line, index) => index % 2 ? [] : [[line, lines[index + 1]]]);
  if (!(arePartedTwos(twos) || TRAITS.some((trait) => alternate(twos, trait))) || !areSides(twos)) {
    return;
  }
  return [
    ...titles,
    ...twos.map(([front, back]) => ({ ...front, text: `${front.text}\t${back.text}` })),
  ];
}

function arePartedTwos(twos: Line[][]): boolean {
  return twos.every(([front, back], index) => (index === 0 || front.apart) && !back.apart);
}

function alternate(twos: Line[][], { of, least }: Trait): boolean {
  const values = spreadOver(twos).map((two) => two.map(({ text }) => of(text.trim())));
  const [front, back] = values[0];
  return twos.length >= least && front !== back &&
    values.every(([a, b]) => a === front && b === back);
}

// Only the fronts are checked for separators, because a definition has commas of its own.
function areSides(twos: Line[][]): boolean {
  const fronts = twos.map(([{ text }]) => text);
  return !twos.flat().some(({ text }) => text.includes("\t")) &&
    !fronts.some((text) => text.trim().endsWith(":")) && guessSeparator(fronts) === "none";
}
