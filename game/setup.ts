import type { Animal } from "./animals.ts";
import { defaultOptions, presetOf } from "./modes.ts";
import {
  cardCount,
  GAME_LIMITS,
  type Mode,
  type Option,
  OPTION_NAMES,
  type OptionName,
  OPTIONS,
  type Options,
  type Topic,
} from "./options.ts";

/** The fields of a set-up: every option, and two more ways to say the pairs and the players. */
export const SETUP_FIELDS = [...OPTION_NAMES, "size", "names"] as const;

/** The name of a set-up's field. */
export type SetupField = typeof SETUP_FIELDS[number];

const OTHER_WAYS: Partial<Record<OptionName, SetupField>> = { pairs: "size", players: "names" };

/** Lists the fields about a topic: its options, each followed by any other way to say it. */
export function fieldsAbout(topic: Topic): SetupField[] {
  return OPTION_NAMES
    .filter((name) => (OPTIONS[name] as Option).topic === topic)
    .flatMap((name) => OTHER_WAYS[name] ? [name, OTHER_WAYS[name]] : [name]);
}

/** What a player chose; the mode's defaults fill in the rest. */
export interface Choices extends Partial<Options> {
  mode: Mode;
  /** The side of a square board. */
  size?: number;
  names: string[];
  /** The people's animals, in seat order. */
  animals?: Animal[];
}

/** Why choices that are each in range make no game together. */
export type Clash =
  | { clash: "planes"; cards: number; planes: number; working: number[] }
  | { clash: "seats"; seats: number }
  | { clash: "lonely-room" }
  | { clash: "small-deck"; wanted: number; held: number };

/** Turns choices into options, given how many pairs the chosen deck can deal together. */
export function resolveOptions(choices: Choices, held: number): Options | Clash {
  const { size: _size, names: _names, animals: _animals, ...chosen } = choices;
  const pairs = pairsWanted(choices) ?? Math.min(presetOf(choices.mode).pairs, held);
  const preset = defaultOptions(choices.mode, pairs);
  const options = {
    ...preset,
    extra: preset.extra && pairs < held && choices.size === undefined,
    players: Math.max(preset.players, peopleImplied(choices)),
    ...chosen,
    pairs,
  };
  return clashIn(options, held) ?? options;
}

/** Returns the deck that choices name, or else their mode's. */
export function deckChosen({ deck, mode }: Choices): string {
  return deck ?? defaultOptions(mode).deck;
}

function pairsWanted({ mode, size, pairs }: Choices): number | undefined {
  const sizeDecides = size !== undefined && (pairs === undefined || presetOf(mode).labelled);
  if (sizeDecides) return size * size / 2;
  return pairs && Math.min(pairs, GAME_LIMITS.pairs);
}

function peopleImplied({ names, online, computers }: Choices): number {
  return Math.max(names.length, online && !computers ? 2 : 1);
}

function clashIn(options: Options, held: number): Clash | undefined {
  const { pairs, extra, planes } = options;
  const seats = options.players + options.computers;
  const cards = cardCount(options);
  const wanted = pairs + (extra ? 1 : 0);
  if (seats > GAME_LIMITS.seats) return { clash: "seats", seats };
  if (options.online && seats < 2) return { clash: "lonely-room" };
  if (wanted > held) return { clash: "small-deck", wanted, held };
  if (cards % planes) return { clash: "planes", cards, planes, working: planeCounts(cards) };
}

function planeCounts(cards: number): number[] {
  const counts = Array.from({ length: GAME_LIMITS.planes }, (_, index) => index + 1);
  return counts.filter((planes) => cards % planes === 0);
}
