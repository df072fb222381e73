import { isHeading, withoutMarker } from "./notes_app.ts";
import { DELIMITERS, SPACED_DASH, typedCutter } from "./separators.ts";
import { filled } from "./table.ts";
import { commonest, sample } from "./text.ts";

const QUOTED = /(^|[,;\t|]) {0,4}"[^"]*(?:""[^"]*){0,300}" *(?=[,;\t|]|$)/gm;
const OWN = /[-/\\:=<>~#+@$%^&|]{2,}|[→⇒↔⟶➔➜，；＝]| [/~>·•] /g;
const NOT_OWN = /^(:\/\/|\|+|--|=>|\+\+)$|<\/|></;
const LEAST_SCORE = 0.4;

// How surely a line that holds a separator is cut by it: prose has its commas and dashes too.
const WEIGHTS = new Map<string, (text: string) => number>([
  ["tab", (text) => text.trim().includes("\t") ? 1.5 : 0.75],
  ["semicolon", (text) => /;\S/.test(text) ? 1.05 : 0.84],
  ["pipe", () => 1.02],
  ["comma", (text) => /\D,\S|,[^\s\d]/.test(text) ? 1 : 0.8],
  ["equals", () => 0.95],
  ["dash", (text) => SPACED_DASH.test(text) ? 0.9 : /[–—]|--|-\s|\s-/.test(text) ? 0.7 : 0.44],
  ["colon", (text) => /:\s/.test(text) ? 0.86 : 0.78],
  ["space", (text) => /\S\s{2,}\S/.test(text) ? 0.82 : 0],
]);

/** The separator that cuts the lines most evenly, or "none" for a list of one column. */
export function guessSeparator(lines: string[]): string {
  const unquoted = lines.join("\n").replace(QUOTED, masked).split("\n");
  const texts = sample(unquoted.filter((text) => !isHeading(text)))
    .map((text) => text.slice(0, 1000));
  // "1.<tab>dog - Hund" is a numbered line, but "1.<tab>first" is a pair.
  return best(texts.map(withoutMarker)) ?? best(texts) ?? "none";
}

// Whole lines between two stray quotes are rows, not a field.
function masked(field: string, before: string, at: number, text: string): string {
  const alone = before === "" && (text[at + field.length] ?? "\n") === "\n";
  return alone && field.includes("\n") && /[,;\t|]/.test(field) ? field : `${before}x`;
}

function best(texts: string[]): string | undefined {
  const own = commonest(texts.flatMap(ownSeparators));
  const scores = [...WEIGHTS.keys(), ...(own ? [own] : [])]
    .map((separator) => ({ separator, score: score(separator, texts) }))
    .filter(({ score }) => score >= LEAST_SCORE);
  return scores.sort((a, b) => b.score - a.score)[0]?.separator;
}

function ownSeparators(text: string): string[] {
  return [...new Set(text.match(OWN))].filter((run) => !NOT_OWN.test(run));
}

function score(separator: string, texts: string[]): number {
  const weight = WEIGHTS.get(separator) ?? (() => /^ . $|[，；]/.test(separator) ? 0.7 : 0.97);
  const widths = widthsBy(separator, texts);
  const usual = commonest(widths.filter((width) => width > 1));
  const points = widths.map((width, index) =>
    width < 2 ? 0 : weight(texts[index]) * (width === usual ? 1 : 0.75)
  );
  return points.reduce((sum, point) => sum + point, 0) / texts.length;
}

// A row with an empty side, as in "small,", still speaks for a spreadsheet's separator.
function widthsBy(separator: string, texts: string[]): number[] {
  const delimiter = DELIMITERS.get(separator);
  if (delimiter) return texts.map((text) => text.split(delimiter).length);
  const cut = typedCutter(separator, texts);
  return texts.map((text) => filled(cut(text.trim()).filter((_, index) => index % 2 === 0)).length);
}
