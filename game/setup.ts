import type { Animal } from "./animals.ts";
import { defaultOptions, presetOf } from "./modes.ts";
import {
  cardCount,
  GAME_LIMITS,
  type Help,
  type Mode,
  OPTION_NAMES,
  type Options,
} from "./options.ts";

/** The fields of a set-up: every option, and more ways to say the pairs and the players. */
export const SETUP_FIELDS = [...OPTION_NAMES, "size", "names", "here"] as const;

/** What parts one name from the next in the field `names`. */
export const NAME_SEPARATOR = /[\r\n,;，、،]/;

/** What a player chose; the mode's defaults fill in the rest. */
export interface Choices extends Partial<Options> {
  mode: Mode;
  /** The side of a square board. */
  size?: number;
  /** In a room, how many of the people sit at the host's device; one if it is not given. */
  here?: number;
  /** The people's names, in seat order; one who gave none has an empty one. */
  names: string[];
  /** The people's animals, in seat order. */
  animals?: Animal[];
  /** The people's help, in seat order; one for whom none was chosen has the mode's. */
  help?: (Help | undefined)[];
}

/** Why choices that are each valid cannot be combined. */
export type Clash =
  | { clash: "planes"; cards: number; planes: number; working: number[] }
  | { clash: "seats"; seats: number }
  | { clash: "lonely-room" }
  | { clash: "small-deck"; wanted: number; held: number };

/** Turns choices into options, given how many pairs the chosen deck can deal together. */
export function resolveOptions(choices: Choices, held: number): Options | Clash {
  const options = optionsChosen(choices, held);
  return clashIn(options, held) ?? options;
}

/** Fills choices up with their mode's defaults, whether or not they then make a game. */
export function optionsChosen(choices: Choices, held: number): Options {
  const pairs = pairsWanted(choices) ?? Math.min(presetOf(choices.mode).pairs, Math.max(2, held));
  const preset = defaultOptions(choices.mode, pairs);
  return {
    ...preset,
    extra: preset.extra && pairs < held && choices.size === undefined,
    players: Math.max(preset.players, peopleImplied(choices)),
    ...optionsAmong(choices),
    pairs,
  };
}

/** Returns those of the choices that are options. */
export function optionsAmong(choices: Choices): Partial<Options> {
  const given = OPTION_NAMES.filter((name) => name in choices);
  return Object.fromEntries(given.map((name) => [name, choices[name]]));
}

/** Returns the deck that choices name, or else their mode's. */
export function deckChosen({ deck, mode }: Choices): string {
  return deck ?? defaultOptions(mode).deck;
}

/** Drops the empty names after the last one given, so that they claim no seat. */
export function withoutLastGaps(names: string[]): string[] {
  return names.slice(0, names.findLastIndex((name) => name) + 1);
}

function pairsWanted({ mode, size, pairs }: Choices): number | undefined {
  const sizeDecides = size !== undefined && (pairs === undefined || presetOf(mode).labelled);
  if (sizeDecides) return size * size / 2;
  return pairs && Math.min(pairs, GAME_LIMITS.pairs);
}

/** Counts the people that a set-up needs: one for each name, and in a room somebody to play with. */
export function peopleImplied({ names, online, computers }: Omit<Choices, "mode">): number {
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

/** Lists the numbers of planes among which some cards divide evenly. */
export function planeCounts(cards: number): number[] {
  const counts = Array.from({ length: GAME_LIMITS.planes }, (_, index) => index + 1);
  return counts.filter((planes) => cards % planes === 0);
}
