import { animalsFor } from "@/game/animals.ts";
import { presetOf } from "@/game/modes.ts";
import { cardCount, GAME_LIMITS, type Options, SIZES } from "@/game/options.ts";
import {
  type Choices,
  optionsChosen,
  peopleImplied,
  planeCounts,
  withoutLastGaps,
} from "@/game/setup.ts";

/** Consistent choices, and the options that they give. */
export interface Settled {
  choices: Required<Pick<Choices, "animals" | "help">> & Choices;
  options: Options;
  /** How many pairs the deck can deal together. */
  held: number;
}

type Repair = (options: Options, choices: Choices, held: number) => Partial<Choices> | undefined;

// The order matters: each repair may depend on those before it.
const REPAIRS: Repair[] = [
  oneSize,
  withinDeck,
  evenPlanes,
  enoughTurns,
  seatForEach,
  noCrowd,
  hereInRoom,
  usualQuick,
];

/** Makes choices consistent with the smallest changes, given how many pairs the deck holds. */
export function settled(wanted: Choices, held: number): Settled {
  const choices = REPAIRS.reduce(
    (so, repair) => withChoices(so, repair(optionsChosen(so, held), so, held)),
    wanted,
  );
  const quick = choices.quick ?? !presetOf(choices.mode).fullPause;
  const options = { ...optionsChosen(choices, held), quick };
  const named = options.online ? choices.here ?? 1 : options.players;
  const names = withoutLastGaps(choices.names.slice(0, named));
  const animals = animalsFor(Array.from({ length: named }, (_, seat) => choices.animals?.[seat]));
  const help = Array.from({ length: options.players }, (_, seat) => choices.help?.[seat]);
  return { choices: { ...choices, names, animals, help }, options, held };
}

/** Returns choices with some replaced; one that is `undefined` goes back to the mode's default. */
export function withChoices(choices: Choices, changes?: Partial<Choices>): Choices {
  const kept = Object.entries({ ...choices, ...changes }).filter(([, is]) => is !== undefined);
  return Object.fromEntries(kept) as unknown as Choices;
}

/**
 * Normalises the board's size: as `size` if the mode labels its rows and the cards make one of the
 * squares in `SIZES`, and otherwise as `pairs`.
 */
export function sized({ mode }: Choices, pairs: number): Pick<Choices, "pairs" | "size"> {
  const size = presetOf(mode).labelled ? SIZES.find((side) => side ** 2 === pairs * 2) : undefined;
  return { size, pairs: size ? undefined : pairs };
}

function oneSize({ pairs, extra }: Options, choices: Choices, held: number): ReturnType<Repair> {
  if (choices.size === undefined && choices.pairs === undefined) return;
  const square = choices.size !== undefined && !presetOf(choices.mode).labelled;
  return { ...sized(choices, Math.min(pairs, held)), ...square && { extra } };
}

function withinDeck({ pairs, extra }: Options, _: Choices, held: number): ReturnType<Repair> {
  if (extra && pairs >= held) return { extra: false };
}

function evenPlanes(options: Options): ReturnType<Repair> {
  const working = planeCounts(cardCount(options));
  if (working.includes(options.planes)) return;
  const fewer = working.findLast((planes) => planes > 1 && planes < options.planes);
  return { planes: fewer ?? working[1] ?? 1 };
}

function enoughTurns({ turns, pairs }: Options): ReturnType<Repair> {
  if (turns > 0 && turns < pairs) return { turns: pairs };
}

function seatForEach(
  { players, computers, online }: Options,
  { names }: Choices,
): ReturnType<Repair> {
  const least = peopleImplied({ names, online, computers });
  // A room keeps only the names on its host's device, so the number of players must be set
  // explicitly.
  if (players < least || (online && names.length > 1)) return { players: Math.max(players, least) };
}

function noCrowd(options: Options): ReturnType<Repair> {
  if (options.players + options.computers <= GAME_LIMITS.seats) return;
  const players = Math.min(options.players, GAME_LIMITS.seats);
  return { players, computers: GAME_LIMITS.seats - players };
}

function hereInRoom({ online, players }: Options, { here = 1 }: Choices): ReturnType<Repair> {
  return { here: online && Math.min(here, players) > 1 ? Math.min(here, players) : undefined };
}

// Quick play is on in the form unless it is turned off, so `on` is not kept as a choice. If it were,
// it would stay on after a change to Classic.
function usualQuick(_: Options, { mode, quick }: Choices): ReturnType<Repair> {
  if (quick && !presetOf(mode).fullPause) return { quick: undefined };
}
