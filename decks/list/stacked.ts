import { guessSeparator } from "./guess.ts";
import { isHeading, withoutMarker } from "./notes_app.ts";
import type { Line } from "./table.ts";
import { sample, scriptOf, share } from "./text.ts";

/** Joins with a tab the sides of a list that has each pair's back on the line below its front. */
export function unstacked(all: Line[]): Line[] {
  const body = all.filter(({ text }) => !isHeading(text));
  const pairs = byIndent(body) ?? inTwos(body);
  if (!pairs) return all;
  return [...all.filter(({ text }) => isHeading(text)), ...pairs].sort((a, b) => a.line - b.line);
}

function byIndent(lines: Line[]): Line[] | undefined {
  const groups: Line[][] = [];
  for (const line of lines) {
    if (/^\s/.test(line.text) && groups.length > 0) groups[groups.length - 1].push(line);
    else groups.push([line]);
  }
  if (groups.length < 2 || share(groups, ({ length }) => length === 2) < 0.6) return;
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
  if (!(arePartedTwos(twos) || alternateScripts(twos)) || !areSides(twos)) return;
  return [
    ...titles,
    ...twos.map(([front, back]) => ({ ...front, text: `${front.text}\t${back.text}` })),
  ];
}

function arePartedTwos(twos: Line[][]): boolean {
  return twos.every(([front, back], index) => (index === 0 || front.apart) && !back.apart);
}

function alternateScripts(twos: Line[][]): boolean {
  const scripts = sample(twos).map((two) => two.map(({ text }) => scriptOf(text)));
  const [front, back] = scripts[0];
  return twos.length > 2 && front !== back && scripts.every(([a, b]) => a === front && b === back);
}

// Only the fronts tell whether each line is a pair already: a definition has commas of its own.
function areSides(twos: Line[][]): boolean {
  const fronts = twos.map(([{ text }]) => text);
  return !twos.flat().some(({ text }) => text.includes("\t")) &&
    !fronts.some((text) => text.trim().endsWith(":")) && guessSeparator(fronts) === "none";
}
