import { ANIMALS } from "../animals.ts";
import { OPTION_NAMES } from "../options.ts";
import type { Choices } from "../setup.ts";
import type { Value } from "./offers.ts";

/** Spells a value as a field says it. */
export function spelled(value: Value): string {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}

/** Spells the choices that are not about who plays as the fields of a new game. */
export function ruleFields(choices: Choices): Record<string, string> {
  const given = [...OPTION_NAMES, "size" as const].filter((name) => choices[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, spelled(choices[name]!)]));
}

/** Spells choices in as few fields as a link needs. */
export function linkFields(choices: Choices): Record<string, string> {
  const { names, animals = [], help = [] } = choices;
  const plain = names.every((name) => /^[^,;，、]+$/.test(name));
  return {
    ...ruleFields(choices),
    ...names.length > 0 && (plain ? { names: names.join() } : { seated: names.join("\n") }),
    ...animals.some((animal, seat) => animal !== ANIMALS[seat]) && { animals: animals.join() },
    ...help.some(Boolean) && { help: help.join() },
  };
}
