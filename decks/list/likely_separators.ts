import { hasGap, withoutGaps } from "./cloze.ts";
import { isHeading, withoutAnyMarker } from "./decoration.ts";
import { commonest, share, spreadOver } from "./sampling.ts";
import {
  DELIMITERS,
  INTO_LATIN,
  INTO_OTHER_SCRIPT,
  SPACED_DASH,
  typedCutter,
} from "./separators.ts";
import { nonBlank } from "./table.ts";

const QUOTED = /(^|[,;\t|]) {0,4}"[^"]*(?:""[^"]*){0,300}" *(?=[,;\t|]|$)/gm;
const OWN = /[-/\\:=<>~#+@$%^&|]{2,}|[→⇒↔⟶➔➜，；＝]| [/~>·•] |(?<=\p{L})[#@*~/\\](?=\p{L})/gu;
const NOT_OWN = /^(:\/\/|\|+|--|=>|\+\+)$|<\/|></;
const VERB_FORMS = /^[^,]+,[^,]+,[^,=:]*[^,=:\s](?: [-–—] |=|: )[^,]+$/;
const ONE_SIDE = /^(?:the|an?|to|der|die|das|el|l[aeo]s?|il|de|het) \S+$|^[^?]+[.!?]$/i;
const MIN_SCORE = 0.4;
const SURE_SCORE = 0.55;
const CLOSE = 0.85;

interface Scored {
  separator: string;
  score: number;
}

// How much each separator counts as evidence. Commas and dashes count less, since prose has them
// too.
const WEIGHTS = new Map<string, (text: string) => number>([
  ["tab", (text) => text.trim().includes("\t") ? 1.5 : 0.75],
  ["semicolon", (text) => /;\S/.test(text) ? 1.05 : 0.84],
  ["pipe", () => 1.02],
  ["comma", (text) => /\D,\S|,[^\s\d]/.test(text) ? 1 : 0.8],
  ["equals", (text) => text.includes(" = ") || VERB_FORMS.test(text) ? 1.01 : 0.95],
  ["dash", dashWeight],
  ["colon", (text) => VERB_FORMS.test(text) ? 1.01 : /:\s/.test(text) ? 0.86 : 0.78],
  ["space", spaceWeight],
]);

/** The separator that cuts the lines most evenly, or "none" for a list of one column. */
export function guessSeparator(lines: string[]): string {
  return likelySeparators(lines)[0];
}

/** The separator that cuts the lines most evenly, then any that may be meant instead. */
export function likelySeparators(lines: string[]): string[] {
  const unquoted = lines.join("\n").replace(QUOTED, masked).split("\n");
  const texts = spreadOver(unquoted.filter((text) => !isHeading(text)))
    .map((text) => withoutGaps(text.slice(0, 1000)));
  // "1.<tab>dog - Hund" is a numbered line, but "1.<tab>first" is a pair.
  const plain = texts.map(withoutAnyMarker);
  const scores = scored(plain);
  // One line with a bare hyphen is a word such as "T-shirt".
  if (texts.length === 1 && scores[0].score < SURE_SCORE) return ["none"];
  return contenders(scores) ?? contenders(scored(texts)) ?? [
    "none",
    ...scores.filter(({ score }) => score >= MIN_SCORE / 2).map(({ separator }) => separator),
    ...(mayBeSpaced(plain) && !lines.some(hasGap) ? ["space"] : []),
  ];
}

function dashWeight(text: string): number {
  if (SPACED_DASH.test(text)) return VERB_FORMS.test(text) ? 1.01 : 0.9;
  return /[–—]|--|-\s|\s-/.test(text) ? 0.7 : 0.44;
}

function spaceWeight(text: string): number {
  if (/\s[:=–—-]\s/.test(text)) return 0;
  if (INTO_OTHER_SCRIPT.test(text)) return 1.03;
  return /\S\s{2,}\S/.test(text) ? 0.82 : INTO_LATIN.test(text) ? 0.7 : 0;
}

// "dog Hund" may be a pair, but not "der Hund", a sentence, or lines that keep starting alike.
function mayBeSpaced(texts: string[]): boolean {
  const words = texts.map((text) => text.trim().split(/\s+/));
  return share(words, ({ length }) => length > 1) >= 0.9 &&
    share(texts, (text) => ONE_SIDE.test(text.trim())) < 0.5 &&
    new Set(words.map(([first]) => first)).size > 0.6 * words.length;
}

// Whole lines between two stray quotes are rows, and not one quoted field.
function masked(field: string, before: string, at: number, text: string): string {
  const alone = before === "" && (text[at + field.length] ?? "\n") === "\n";
  return alone && field.includes("\n") && /[,;\t|]/.test(field) ? field : `${before}x`;
}

function scored(texts: string[]): Scored[] {
  const own = commonest(texts.flatMap(ownSeparators));
  return [...WEIGHTS.keys(), ...(own ? [own] : [])]
    .map((separator) => ({ separator, score: score(separator, texts) || 0 }))
    .sort((a, b) => b.score - a.score);
}

function contenders(scores: Scored[]): string[] | undefined {
  const best = scores[0].score;
  if (best < MIN_SCORE) return;
  const least = best < SURE_SCORE ? best / 2 : best * CLOSE;
  const close = scores.filter(({ score }) => score >= least).map(({ separator }) => separator);
  return best < SURE_SCORE ? [...close, "none"] : close;
}

function ownSeparators(text: string): string[] {
  return [...new Set(text.match(OWN))].filter((run) => !NOT_OWN.test(run));
}

function score(separator: string, texts: string[]): number {
  const weight = WEIGHTS.get(separator) ??
    (() => /^ . $|[，；]|^[#@*~/\\]$/.test(separator) ? 0.7 : 0.97);
  const widths = widthsBy(separator, texts);
  const usual = commonest(widths.filter((width) => width > 1));
  const points = widths.map((width, index) =>
    width < 2 ? 0 : weight(texts[index]) * (width === usual ? 1 : 0.75)
  );
  const mean = points.reduce((sum, point) => sum + point, 0) / texts.length;
  return followsLabel(separator, texts) ? mean / 2 : mean;
}

// A colon after a label that starts every line, such as "Translate:", is not a separator.
function followsLabel(separator: string, texts: string[]): boolean {
  if (separator !== "colon" || texts.length < 4) return false;
  const labels = texts.map((text) => text.split(":", 1)[0]);
  return share(labels, (label) => label === labels[1]) > 0.9;
}

// A row with an empty side, as in "small,", still counts as evidence for a spreadsheet's separator.
function widthsBy(separator: string, texts: string[]): number[] {
  const delimiter = DELIMITERS.get(separator);
  if (delimiter) return texts.map((text) => text.split(delimiter).length);
  const cut = typedCutter(separator, texts);
  return texts.map((text) =>
    nonBlank(cut(text.trim()).filter((_, index) => index % 2 === 0)).length
  );
}
