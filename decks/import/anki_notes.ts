import { decodeHTML } from "entities";
import { isBlank } from "@/decks/deck.ts";
import { clozeCard, gapNumbers, hasGap } from "@/decks/list/cloze.ts";
import type { Collection } from "./anki_collection.ts";
import { type NoteLayout, noteLayoutOf, SOUND } from "./anki_layout.ts";
import { shownBy, withReadings } from "./html.ts";
import type { Package, PackedFile, PackedSide } from "./imported.ts";
import { defined } from "./json_values.ts";
import { CONTENT_LIMITS } from "./limits.ts";
import { allowance } from "./refusal.ts";

type Pair = Package["pairs"][number];
type Find = (name: string | undefined) => PackedFile | undefined;

const MAX_CLOZES = 20;

/** A pair for each note, as its first card asks and answers, and one for each gap of a cloze. */
export function notePairs({ notes, types, unread }: Collection, find: Find): Package {
  const layouts = new Map<string, NoteLayout>();
  for (const [type, group] of Map.groupBy(notes, (note) => note.type)) {
    layouts.set(type, noteLayoutOf(types.get(type), group.map((note) => note.fields)));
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

function pairsOf(fields: string[], layout: NoteLayout, find: Find): Pair[] {
  const [asked, told] = [layout.front, layout.back].map((side) =>
    side.map((at) => withReadings(fields[at] ?? ""))
  );
  const cloze = asked.find(hasGap);
  const sides = cloze ? clozeSides(cloze) : [[asked, told]];
  return sides.map(([front, back]) => ({ front: sideOf(front, find), back: sideOf(back, find) }))
    .filter(({ front, back }) => !isBlank(front) && !isBlank(back));
}

function clozeSides(field: string): string[][][] {
  const numbers = gapNumbers(field);
  if (field.includes("::image-occlusion:") || numbers.length > MAX_CLOZES) return [];
  return numbers.map((asked) => {
    const { question, answers } = clozeCard(field, asked);
    // A recording of the sentence would give the answer away.
    return [[question.replace(SOUND, "")], [[...new Set(answers)].join(", ")]];
  });
}

function sideOf(fields: string[], find: Find): PackedSide {
  const side: PackedSide = {};
  for (const field of fields) {
    const { text, picture } = shownBy(field.replace(SOUND, " "));
    side.text ??= text || undefined;
    side.picture ??= find(picture);
    for (const [, name] of field.matchAll(SOUND)) side.sound ??= find(decodeHTML(name).trim());
  }
  return defined(side);
}
