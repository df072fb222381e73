import { distinctPairs } from "@/game/deal.ts";
import type { Face, Pair } from "@/game/game.ts";
import type { Deck, Side, SideName, Sides } from "./deck.ts";

type Captioning = Partial<Pick<Deck, "matchCaptions">>;

const LONGEST_ON_COVER = 8;

/** Returns the back of a pair as it is played, which for twins is the front again. */
export function backOf<M>({ matchCaptions }: Captioning, { front, back }: Sides<M>): Side<M> {
  const named = matchCaptions && front.picture && front.name && !front.text;
  return back ?? (named ? { text: front.name } : front);
}

/** Gives a picture that is matched with its name that name as its back, for use in another deck. */
export function asPlayed<M>(from: Captioning, pair: Sides<M>): Sides<M> {
  const back = backOf(from, pair);
  return back === pair.front ? pair : { ...pair, back };
}

/** Returns the text of each pair's two sides, which is empty where a side has none. */
export function textsOf(deck: Deck): [string, string][] {
  return deck.pairs.map((pair) => [pair.front.text ?? "", backOf(deck, pair).text ?? ""]);
}

/** Returns the sides of the first pair that is short enough to stand for a deck on small cards. */
export function coverOf(deck: Deck): Side[] | undefined {
  const fits = ({ picture, text = "" }: Side) => picture || text.length <= LONGEST_ON_COVER;
  const pair = deck.pairs.find((pair) => fits(pair.front) && fits(backOf(deck, pair)));
  return pair && [pair.front, backOf(deck, pair)];
}

/** Returns the pairs that a deck deals from, in its own order. The caller must not change them. */
export const pairsOf: (deck: Deck) => readonly Pair[] = oncePerDeck((deck) => {
  const nameOf = distinctNames();
  return deck.pairs.map((pair): Pair => {
    const sides = [pair.front, backOf(deck, pair)];
    const front = faceOf(deck, "front", sides[0], nameOf);
    const back = faceOf(deck, "back", sides[1], nameOf);
    if (sides[1] === pair.front) back.language = front.language ?? back.language;
    return areAlike(front, back) ? [front] : [front, back];
  });
});

/** Tells whether a deck has two pairs that can be dealt together. */
export function isDealable(deck: Deck): boolean {
  return distinctPairs(pairsOf(deck), 2).length === 2;
}

/** Lists the texts that appear in more than one pair. A game can deal only one of those pairs. */
export const sharedTexts: (deck: Deck) => readonly string[] = oncePerDeck((deck) => {
  const [seen, shared] = [new Set<string>(), new Map<string, string>()];
  for (const pair of pairsOf(deck)) {
    const texts = pair.flatMap(({ picture, text }) => picture ? [] : text ?? []);
    const readings = texts.map((text) => text.toLowerCase());
    readings.forEach((reading, at) => seen.has(reading) && shared.set(reading, texts[at]));
    for (const reading of readings) seen.add(reading);
  }
  return [...shared.values()];
});

// A stored deck is frozen and shared by all its readers, so what follows from it can be cached.
function oncePerDeck<T>(compute: (deck: Deck) => T): (deck: Deck) => T {
  const cache = new WeakMap<Deck, T>();
  return (deck) => {
    const value = cache.get(deck) ?? compute(deck);
    if (Object.isFrozen(deck)) cache.set(deck, value);
    return value;
  };
}

function faceOf(deck: Deck, at: SideName, side: Side, nameOf: (side: Side) => string): Face {
  const { picture, sound, text } = side;
  const face: Face = {};
  if (picture) face.picture = picture;
  if (text || (picture && side.name)) face.text = text || nameOf(side);
  if (picture && text) face.captioned = true;
  if (sound) face.sound = sound;
  if (deck.languages[at] && face.text) face.language = deck.languages[at];
  if (deck.listening === at && text) face.heard = true;
  return face;
}

// A screen reader must be able to tell two photos of Anna apart.
function distinctNames(): (side: Side) => string {
  const pictures = new Map<string, string[]>();
  return ({ name = "", picture = "" }) => {
    const namesakes = pictures.get(name.toLowerCase()) ?? [];
    if (!namesakes.includes(picture)) namesakes.push(picture);
    pictures.set(name.toLowerCase(), namesakes);
    const copy = namesakes.indexOf(picture) + 1;
    return copy > 1 ? `${name} (${copy})` : name;
  };
}

function areAlike(one: Face, other: Face): boolean {
  return one.text === other.text && one.picture === other.picture && one.sound === other.sound &&
    one.heard === other.heard && one.captioned === other.captioned;
}
