import { decodeHTML } from "entities";
import type { Collection, NoteType } from "./anki_collection.ts";
import { shownBy } from "./html.ts";
import type { Package, PackedFile, PackedSide } from "./imported.ts";
import { CONTENT_LIMITS } from "./limits.ts";
import { defined } from "./loose.ts";
import { isFilled } from "./packed.ts";
import { allowance } from "./refusal.ts";

type Pair = Package["pairs"][number];
type Find = (name: string | undefined) => PackedFile | undefined;

/** The fields that may fill each side, by number, the best first. */
interface Layout {
  front: number[];
  back: number[];
}

const SOUND = /\[sound:([^[\]]{1,300})\]/g;
const CLOZE = /\{\{c(\d+)::((?:(?!\{\{c|\}\}).){0,500})\}\}/gs;
const PLACEHOLDER = /\{\{([^{}#^/!][^{}]{0,200})\}\}/g;
const PRONUNCIATION =
  /pinyin|zhuyin|jyutping|reading|kana|romaji|roman[iy][sz]|translit|pronun|phonet|\bipa\b/i;
const MOST_CLOZES = 20;

/** A pair for each note, as its first card asks and answers, and one for each gap of a cloze. */
export function notePairs({ notes, types, unread }: Collection, find: Find): Package {
  const layouts = new Map<string, Layout>();
  for (const [type, group] of Map.groupBy(notes, (note) => note.type)) {
    layouts.set(type, layoutOf(types.get(type), group.map((note) => note.fields)));
  }
  const spend = allowance(CONTENT_LIMITS.characters, "too-much-text");
  const made: Package = { pairs: [], unusable: unread };
  for (const { type, fields } of notes) {
    const hasRoom = made.pairs.length < CONTENT_LIMITS.pairs;
    const pairs = hasRoom ? pairsOf(fields, layouts.get(type)!, find) : [];
    for (const { front, back } of pairs) {
      spend((front.text ?? "").length + (back?.text ?? "").length);
    }
    made.pairs.push(...pairs);
    if (!pairs.length) made.unusable++;
  }
  return made;
}

function pairsOf(fields: string[], layout: Layout, find: Find): Pair[] {
  const [asked, told] = [layout.front, layout.back].map((side) =>
    side.map((at) => fields[at] ?? "")
  );
  const cloze = asked.find((field) => field.search(CLOZE) >= 0);
  const sides = cloze ? clozeSides(cloze) : [[asked, told]];
  return sides.map(([front, back]) => ({ front: sideOf(front, find), back: sideOf(back, find) }))
    .filter(({ front, back }) => isFilled(front) && isFilled(back));
}

function layoutOf(type: NoteType | undefined, notes: string[][]): Layout {
  const all = notes[0].map((_, at) => at);
  const ranked = (fields: number[]) => {
    const { telling = [], label = [] } = Object.groupBy(fields, (at) => roleOf(notes, at));
    // A card has room for one field, and the meaning matters more than how a word is said.
    const isSaid = (at: number) => Number(PRONUNCIATION.test(type?.fields[at] ?? ""));
    return (telling.length ? telling : label).sort((a, b) => isSaid(a) - isSaid(b));
  };
  const asked = type ? fieldsIn(type.question, type.fields, /^(?:hint|type):/) : [];
  const front = ranked(asked.length ? asked : [0]);
  const told = type ? fieldsIn(type.answer, type.fields).filter((at) => !front.includes(at)) : [];
  if (told.length) return { front, back: ranked(told) };
  if (front.length > 1) return { front: front.slice(0, 1), back: front.slice(1) };
  return { front, back: ranked(all.filter((at) => !front.includes(at))) };
}

// A field that few notes differ in, such as a chapter or a part of speech, tells no card apart.
function roleOf(notes: string[][], at: number): "telling" | "label" {
  const values = notes.map((fields) => fields[at]).filter(Boolean);
  return values.length && new Set(values).size * 4 > values.length ? "telling" : "label";
}

function fieldsIn(template: string, names: string[], unshown = /^hint:/): number[] {
  const used = [...template.matchAll(PLACEHOLDER)].map(([, inside]) => inside.trim())
    .filter((inside) => !unshown.test(inside))
    .map((inside) => names.indexOf(inside.split(":").at(-1)!));
  return [...new Set(used)].filter((at) => at >= 0);
}

function clozeSides(field: string): string[][][] {
  const gaps = Map.groupBy(field.matchAll(CLOZE), ([, number]) => number);
  if (field.includes("::image-occlusion:") || gaps.size > MOST_CLOZES) return [];
  return [...gaps].map(([asked, found]) => {
    const question = field.replace(CLOZE, (_, number, inside: string) => {
      const [answer, hint = "…"] = inside.split("::");
      return number === asked ? `[${hint}]` : answer;
    });
    // A recording of the sentence would give the answer away.
    const answers = new Set(found.map(([, , inside]) => inside.split("::")[0]));
    return [[question.replace(SOUND, "")], [[...answers].join(", ")]];
  });
}

function sideOf(fields: string[], find: Find): PackedSide {
  const side: PackedSide = {};
  for (const field of fields) {
    const { text, picture } = shownBy(field.replace(SOUND, " "));
    side.text ??= text || undefined;
    side.picture ??= find(picture?.src);
    for (const [, name] of field.matchAll(SOUND)) side.sound ??= find(decodeHTML(name).trim());
  }
  return defined(side);
}
