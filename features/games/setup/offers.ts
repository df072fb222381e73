import { defaultOptions, presetOf } from "@/game/modes.ts";
import {
  cardCount,
  GROUPS,
  nearest,
  type Option,
  OPTION_NAMES,
  type OptionName,
  OPTIONS,
  type Options,
  type Range,
  SIZES,
} from "@/game/options.ts";
import { planeCounts } from "@/game/setup.ts";
import type { Settled } from "./settle.ts";

/** A value of any option. */
export type Value = Options[OptionName];

const PICTURED: OptionName[] = [
  "deck",
  "words",
  "pairs",
  "players",
  "computers",
  "level",
  "online",
];

/** The options that the form shows under "More rules", by group. */
export const MORE_RULES: OptionName[] = GROUPS.flatMap((group) =>
  OPTION_NAMES.filter((name) => optionNamed(name).group === group && !PICTURED.includes(name))
);

/** The options whose value is a number within a range. */
export const NUMBER_OPTIONS: OptionName[] = OPTION_NAMES.filter((name) => "range" in OPTIONS[name]);

const SHORTLISTS: Partial<Record<OptionName, (setup: Settled) => number[]>> = {
  pairs: ({ options, held }) => {
    const all = presetOf(options.mode).labelled ? SIZES.map((n) => n * n / 2) : [3, 6, 8, 12, 18];
    return all.map((pairs) => Math.min(pairs, held));
  },
  planes: ({ options }) => planeCounts(cardCount(options)),
  pause: () => [0.5, 1, 2],
  preview: () => [0, 5, 15],
  turns: ({ options: { pairs } }) => [0, pairs + 1, pairs * 2, pairs * 3],
  clock: () => [0, 10, 30, 60],
};

/** Returns an option's row of the table, as any row. */
export function optionNamed(name: OptionName): Option {
  return OPTIONS[name];
}

/** Tells whether an option is a length of time. */
export function isInSeconds(name: OptionName): boolean {
  return optionNamed(name).kind === "wait" || name === "clock";
}

/** Lists the values of an option that the form offers as buttons. */
export function offered(setup: Settled, name: OptionName): Value[] {
  const option = optionNamed(name);
  if (option.kind === "switch") return [false, true];
  if (option.kind === "choice") return [...option.choices];
  if (!("range" in option)) return [];
  const usual = defaultOptions(setup.options.mode, setup.options.pairs)[name];
  const shortlist = SHORTLISTS[name]?.(setup) ?? [...option.range];
  const own = typeof usual === "number" && !["pairs", "planes"].includes(name) ? [usual] : [];
  const numbers = [...new Set([...shortlist, ...own])].sort((one, other) => one - other);
  return option.kind === "wait" ? [...numbers, "manual"] : numbers;
}

/** Returns the range in which an option can take any number, unless all its values are offered. */
export function freeRange({ held }: Settled, name: OptionName): Range | undefined {
  const option = optionNamed(name);
  if (name === "planes" || !("range" in option)) return;
  return name === "pairs" ? [option.range[0], Math.min(option.range[1], held)] : option.range;
}

/** Tells whether a value that is offered can be had with the deck as it is. */
export function isPossible({ options, held }: Settled, name: OptionName, value: Value): boolean {
  return !(name === "extra" && value && options.pairs >= held);
}

/** Returns an option's next value up or down; a short wait moves by tenths of a second. */
export function stepped(options: Options, name: OptionName, by: 1 | -1): Value {
  const [option, now] = [optionNamed(name), options[name]];
  if (!("range" in option)) return now;
  if (typeof now !== "number") return option.usual;
  // A turn limit below the number of pairs cannot be met, so a step down from there means no limit.
  if (name === "turns" && by < 0 && now <= options.pairs) return 0;
  const step = option.kind === "wait" && option.range[1] <= 10 ? 0.1 : 1;
  return nearest(option.range, Math.round((now + by * step) * 100) / 100);
}
