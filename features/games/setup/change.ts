import { type Animal, ANIMALS, animalsFor } from "@/game/animals.ts";
import { defaultOptions, followsPairs, helpIn, isTailored } from "@/game/modes.ts";
import { GAME_LIMITS, HELPS, type Mode, type OptionName, type Options } from "@/game/options.ts";
import type { Choices } from "@/game/setup.ts";
import { MORE_RULES, optionNamed, stepped } from "./offers.ts";
import { type Settled, sized, withChoices } from "./settle.ts";

/** What one button of the set-up form changes. Seats count from 0. */
export type Change =
  | { set: OptionName; to: Options[OptionName] }
  | { step: OptionName; by: 1 | -1 }
  | { add: "players" | "computers" }
  | { remove: number }
  | { nextAnimal: number }
  | { nextHelp: number };

/**
 * Applies a change to the choices. The result may be inconsistent, until `settled` has repaired it.
 */
export function changed(setup: Settled, change: Change): Choices {
  return withChoices(setup.choices, effectOf(setup, change));
}

/** Tells whether one more player can sit down. */
export function hasRoom({ players, computers }: Options): boolean {
  return players + computers < GAME_LIMITS.seats;
}

function effectOf(setup: Settled, change: Change): Partial<Choices> {
  const { options } = setup;
  if ("set" in change) return withOption(setup, change.set, change.to);
  if ("step" in change) {
    return withOption(setup, change.step, stepped(options, change.step, change.by));
  }
  if ("add" in change) return hasRoom(options) ? { [change.add]: options[change.add] + 1 } : {};
  if ("remove" in change) return withoutSeat(setup, change.remove);
  if ("nextHelp" in change) return withNextHelp(setup, change.nextHelp);
  return withNextAnimal(setup, change.nextAnimal);
}

function withOption(setup: Settled, name: OptionName, to: unknown): Partial<Choices> {
  const { choices, options: { mode, pairs, online } } = setup;
  if (name === "online" && to && !online) return inRoom(setup);
  if (name === "online" && !to && choices.here) return { online: false, players: choices.here };
  if (name === "pairs") return sized(choices, to as number);
  if (name === "mode" && to !== mode) return inMode(to as Mode);
  const usual = followsPairs(mode, name) && to === defaultOptions(mode, pairs)[name];
  return { [name]: usual ? undefined : to };
}

// People who have a name, help or an animal of their choice stay at this device, and a seat is added
// for a guest if need be. The other seats become guests'.
function inRoom({ choices: { names, animals, help }, options }: Settled): Partial<Choices> {
  const unchosen = animalsFor(animals.map((animal, seat) => seat === 0 ? animal : undefined));
  const isKnown = (animal: Animal, seat: number) =>
    names[seat] || help[seat] || animal !== unchosen[seat];
  const here = animals.findLastIndex(isKnown) + 1;
  if (here < 2) return { online: true };
  const needsSeat = here === options.players && hasRoom(options);
  return { online: true, here, players: options.players + Number(needsSeat) };
}

// A square's `size` never carries over to another mode. Little ones and Gentle also reset `pairs`
// and the options under "More rules", except those about people.
function inMode(mode: Mode): Partial<Choices> {
  const dropped = isTailored(mode) ? ["pairs", ...MORE_RULES.filter(isNotOfPeople)] : [];
  return { mode, size: undefined, ...Object.fromEntries(dropped.map((name) => [name, undefined])) };
}

function isNotOfPeople(name: OptionName): boolean {
  return optionNamed(name).group !== "people";
}

function withoutSeat({ choices, options }: Settled, seat: number): Partial<Choices> {
  const { players, computers } = options;
  const here = (choices.here ?? 1) - Number(seat < (choices.here ?? 0));
  const losesLastGuest = here > 1 && seat < players && players - 1 === here;
  const offline = (losesLastGuest || players + computers === 2) && { online: undefined };
  if (seat >= players) return { computers: Math.max(0, computers - 1) || undefined, ...offline };
  if (players === 1) return {};
  const [names, animals] = [choices.names.toSpliced(seat, 1), choices.animals.toSpliced(seat, 1)];
  const help = choices.help.toSpliced(seat, 1);
  return { players: players - 1, here, names, animals, help, ...offline };
}

function withNextAnimal({ choices: { animals } }: Settled, seat: number): Partial<Choices> {
  if (seat >= animals.length) return {};
  const from = ANIMALS.indexOf(animals[seat]);
  const round = [...ANIMALS.slice(from), ...ANIMALS.slice(0, from)];
  return { animals: animals.with(seat, round.find((animal) => !animals.includes(animal))!) };
}

function withNextHelp({ choices: { mode, help } }: Settled, seat: number): Partial<Choices> {
  if (seat >= help.length) return {};
  const next = HELPS[(HELPS.indexOf(helpIn(mode, help[seat])) + 1) % HELPS.length];
  return { help: help.with(seat, next === helpIn(mode) ? undefined : next) };
}
