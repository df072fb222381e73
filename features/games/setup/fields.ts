import { ANIMALS } from "@/game/animals.ts";
import { presetOf } from "@/game/modes.ts";
import { ALL_MODES, OPTION_NAMES, OPTIONS } from "@/game/options.ts";
import { type Choices, NAME_SEPARATOR } from "@/game/setup.ts";
import type { Value } from "./offers.ts";

/** Formats a value as its form field has it. */
export function spelled(value: Value): string {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}

/** Converts the choices, apart from the players, to form fields. */
export function ruleFields(choices: Choices): Record<string, string> {
  const given = ([...OPTION_NAMES, "size", "here"] as const).filter((name) =>
    choices[name] !== undefined
  );
  return Object.fromEntries(given.map((name) => [name, spelled(choices[name]!)]));
}

/** Converts choices to the fewest form fields that describe them, for a link. */
export function linkFields(choices: Choices): Record<string, string> {
  const { names, animals = [], help = [] } = choices;
  const plain = names.every((name) => name && !NAME_SEPARATOR.test(name));
  return {
    ...ruleFields(choices),
    ...names.length > 0 && (plain ? { names: names.join() } : { seated: names.join("\n") }),
    ...animals.some((animal, seat) => animal !== ANIMALS[seat]) && { animals: animals.join() },
    ...help.some(Boolean) && { help: help.join() },
  };
}

/**
 * Returns the fields that one of the site's own buttons sends to deal a game. They turn quick play
 * on, which `POST /games` by itself leaves off, unless the mode or the player says otherwise.
 */
export function buttonFields<T>(fields: Record<string, T>): Record<string, T | string> {
  const mode = ALL_MODES.find((mode) => mode === fields.mode) ?? OPTIONS.mode.usual;
  return presetOf(mode).fullPause ? fields : { quick: "on", ...fields };
}
