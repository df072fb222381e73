import {
  type Deck,
  DECK_LIMITS,
  type DeckRefusal,
  isBlank,
  type ListReport,
  MEDIA,
  mediaIn,
  type MediumKind,
  type Side,
  type SideName,
  type Sides,
  turned,
} from "./deck.ts";
import { LIST_LIMITS, type SkippedLine } from "./list/reading.ts";
import { compact, type Medium, nameFrom, numbered } from "./media.ts";

/** A change to one side. An empty text or name removes the old one. */
export interface SideEdit extends Side<Medium> {
  removed: MediumKind[];
  /** What the side held when its form was rendered, if the form says so. */
  was?: Side;
}

/** A change to a deck's settings. An empty language removes the old one. */
export interface DeckSettings {
  title?: string;
  languages: Deck["languages"];
  listening?: SideName | "off";
  matchCaptions?: boolean;
}

/** The pictures to rename and the pictures whose pairs are to be removed, by their numbers. */
export interface PictureEdit {
  captions: Map<string, string>;
  removed: Set<string>;
}

/** Adds the pairs that a deck does not have yet, so that adding twice adds once. */
export function withPairs(deck: Deck, added: readonly Sides<Medium>[]): Deck {
  const [pairs, last] = [[...deck.pairs], { ...deck.last }];
  const held = new Set(pairs.map(contentOf));
  for (const { front, back } of added) {
    const pair = paired(numbered(deck, front), back && numbered(deck, back));
    const content = contentOf(pair);
    if (!held.has(content)) pairs.push({ id: ++last.pair, ...pair });
    held.add(content);
  }
  return { ...deck, pairs, last };
}

/**
 * Changes what was sent of one pair. If the pair has been turned round since the form was rendered,
 * each change follows its side.
 */
export function withPairChanged(
  deck: Deck,
  id: number,
  edit: Record<SideName, SideEdit>,
): Deck | DeckRefusal {
  const old = deck.pairs.find((pair) => pair.id === id);
  if (!old) return { refused: "no-pair" };
  const [first, second] = wasTurned(old, edit) ? [edit.back, edit.front] : [edit.front, edit.back];
  const front = edited(deck, old.front, first);
  // A front that loses its picture and has nothing else shows the picture's name.
  const named = isBlank(front) ? compact({ text: first.name ?? old.front.name }) : front;
  const pair = paired(named, edited(deck, old.back ?? {}, second));
  if (isBlank(pair.front)) return { refused: "no-front" };
  if (JSON.stringify({ id, ...pair }) === JSON.stringify(old)) return deck;
  const pairs = deck.pairs.map((other) => other === old ? { id, ...pair } : other);
  return { ...touched(deck, id), pairs };
}

/** Removes a pair, if it is still there, and keeps it in the deck's notice. */
export function withoutPair(deck: Deck, id: number): Deck {
  const place = deck.pairs.findIndex((pair) => pair.id === id);
  if (place < 0) return deck;
  const notice = { about: "removal" as const, pair: deck.pairs[place], place };
  return { ...touched(deck, id), pairs: deck.pairs.toSpliced(place, 1), notice };
}

/** Puts the pair that was last removed back in its place, unless it is there already. */
export function withPairRestored(deck: Deck, id: number): Deck | DeckRefusal {
  const { pairs, notice } = deck;
  if (pairs.some((pair) => pair.id === id)) return deck;
  if (notice?.about !== "removal" || notice.pair.id !== id) return { refused: "no-pair" };
  return { ...deck, pairs: pairs.toSpliced(notice.place, 0, notice.pair) };
}

/** Changes the settings that were sent. */
export function withSettings(deck: Deck, settings: DeckSettings): Deck {
  const language = (side: SideName) =>
    (settings.languages[side] ?? deck.languages[side]) || undefined;
  const listening = settings.listening ?? deck.listening;
  return {
    ...deck,
    title: settings.title || deck.title,
    languages: { front: language("front"), back: language("back") },
    listening: listening === "off" ? undefined : listening,
    matchCaptions: settings.matchCaptions ?? deck.matchCaptions,
  };
}

/** Turns every pair round, with the sides' languages and the columns that they were read from. */
export function withSidesSwapped(deck: Deck): Deck {
  const { languages, listening, list } = deck;
  return {
    ...deck,
    swapped: !deck.swapped,
    pairs: deck.pairs.map(turned),
    languages: otherWayRound(languages),
    listening: listening && (listening === "front" ? "back" : "front"),
    list: list && listSwapped(list),
  };
}

/** Names pictures and removes the pairs of others. */
export function withPicturesEdited(deck: Deck, { captions, removed }: PictureEdit): Deck {
  const named = (side: Side) =>
    compact({ ...side, name: captions.get(side.picture ?? "") ?? side.name });
  const pairs = deck.pairs
    .filter((pair) => !mediaIn([pair], "picture").some((picture) => removed.has(picture)))
    .map(({ id, front, back }) => ({ id, ...paired(named(front), back && named(back)) }));
  return { ...deck, pairs };
}

/** Returns a deck, unless it holds more than a deck may. */
export function withinLimits(deck: Deck): Deck | DeckRefusal {
  if (deck.pairs.length > LIST_LIMITS.pairs) return { refused: "too-many" };
  const kind = MEDIA.find((kind) => mediaIn(deck.pairs, kind).length > DECK_LIMITS[kind]);
  return kind ? { refused: "too-many-media", kind } : deck;
}

/** Returns a key that is equal for two pairs with the same cards. */
export function contentOf({ front, back = front }: Sides): string {
  return JSON.stringify([front, back].map(({ text, picture, sound }) => [text, picture, sound]));
}

/** Returns the report of a list whose pairs have been turned round. */
export function listSwapped(list: ListReport): ListReport {
  const { choices, reading } = list;
  const columns = { front: reading.back, back: reading.front };
  const languages = reading.languages && otherWayRound(reading.languages);
  const skipped = reading.skipped?.map((line): SkippedLine => {
    return { ...line, sides: [line.sides[1], line.sides[0]] };
  });
  return {
    ...list,
    choices: { ...choices, ...columns },
    reading: { ...reading, ...columns, languages, skipped },
  };
}

function otherWayRound({ front, back }: Deck["languages"]): Deck["languages"] {
  return { front: back, back: front };
}

function paired(front: Side, back?: Side): Sides {
  return back && !isBlank(back) ? { front, back } : { front };
}

function wasTurned({ front, back = {} }: Sides, edit: Record<SideName, SideEdit>): boolean {
  const held = ({ was = {} }: SideEdit, side: Side) =>
    !isBlank(was) && contentOf({ front: was }) === contentOf({ front: side });
  const crossed = held(edit.front, back) || held(edit.back, front);
  return crossed && !held(edit.front, front) && !held(edit.back, back);
}

function edited(deck: Deck, old: Side, edit: SideEdit): Side {
  const sent = numbered(deck, edit);
  const newPicture = sent.picture === old.picture ? undefined : edit.picture;
  const medium = (kind: MediumKind) => sent[kind] ?? (edit.removed.includes(kind) ? "" : old[kind]);
  // A new picture brings its own name. If it has none, the old one stays only where it is a card.
  const newName = newPicture && (nameFrom(newPicture.file) || (deck.matchCaptions ? old.name : ""));
  return compact({
    text: edit.text ?? old.text,
    picture: medium("picture"),
    name: edit.name ?? newName ?? old.name,
    sound: medium("sound"),
  });
}

// Re-reading the list would undo this edit, so its `ids` are cleared, which prevents that.
function touched(deck: Deck, id: number): Deck {
  return deck.list?.ids?.includes(id) ? { ...deck, list: { ...deck.list, ids: undefined } } : deck;
}
