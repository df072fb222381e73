import type { NoteType } from "./anki_collection.ts";
import { shownBy } from "./html.ts";

/** The fields of a kind of note that may fill each side, by number, the best first. */
export interface NoteLayout {
  front: number[];
  back: number[];
}

/** A reference to a sound in a field. */
export const SOUND = /\[sound:([^[\]]{1,300})\]/g;

const PLACEHOLDER = /\{\{([^{}#^/!][^{}]{0,200})\}\}/g;
const MEANING = /meaning|translat|definition|english|bedeutung|übersetzung|traduc/i;
const ASIDE = /sentence|example|^(?:id|index|rank|notes?|type|pos|part of speech|gender|grammar)$/i;
const SAID = /pinyin|zhuyin|jyutping|reading|kana|romaji|romani[sz]|translit|pronun|phonet|^ipa$/i;
const SAMPLE = 10;

/** Chooses the sides from what a kind of note's first card asks and answers. */
export function noteLayoutOf(type: NoteType | undefined, notes: string[][]): NoteLayout {
  const { fields: names = [], question = "", answer = "" } = type ?? {};
  const ranked = (fields: number[], isBest: (at: number) => boolean) => {
    const isMinor = (at: number) => ASIDE.test(names[at] ?? "") || SAID.test(names[at] ?? "");
    const rank = (at: number) => isMinor(at) ? 2 : isBest(at) ? 0 : 1;
    return telling(fields, notes).sort((a, b) => rank(a) - rank(b));
  };
  const asked = fieldsIn(question, names, /^(?:hint|type):/);
  const front = ranked(asked.length ? asked : [0], (at) => at === 0);
  const shown = front.find((at) => hasWords(notes, at));
  // Some question templates also contain the meaning, hidden until it is clicked.
  const isMeaning = (at: number) => at !== shown && MEANING.test(names[at] ?? "");
  const told = fieldsIn(answer, names, /^hint:/).filter((at) =>
    !front.includes(at) || isMeaning(at)
  );
  if (told.length) return { front, back: ranked(told, isMeaning) };
  if (front.length > 1) return { front: front.slice(0, 1), back: front.slice(1) };
  return { front, back: ranked([...notes[0].keys()].filter((at) => at !== front[0]), isMeaning) };
}

// A field with few distinct values, such as a chapter or a part of speech, is no use as a side.
function telling(fields: number[], notes: string[][]): number[] {
  const varied = fields.filter((at) => {
    const values = notes.map((note) => note[at]).filter(Boolean);
    return new Set(values).size * 4 > values.length;
  });
  return varied.length ? varied : [...fields];
}

function hasWords(notes: string[][], at: number): boolean {
  return notes.slice(0, SAMPLE).some((note) => shownBy((note[at] ?? "").replace(SOUND, "")).text);
}

function fieldsIn(template: string, names: string[], unshown: RegExp): number[] {
  const used = [...template.matchAll(PLACEHOLDER)].map(([, inside]) => inside.trim())
    .filter((inside) => !unshown.test(inside))
    .map((inside) => names.indexOf(inside.split(":").at(-1)!));
  return [...new Set(used)].filter((at) => at >= 0);
}
