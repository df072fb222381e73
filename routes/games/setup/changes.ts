import type { Change } from "@/features/games/setup/change.ts";
import { optionNamed } from "@/features/games/setup/offers.ts";
import { withChoices } from "@/features/games/setup/settle.ts";
import { nearest, OPTION_NAMES, OPTIONS } from "@/game/options.ts";
import type { Choices } from "@/game/setup.ts";
import { Refusal } from "@/routes/refusal.ts";
import type { Control } from "@/views/games/setup/props.ts";
import { namesIn, readSetup } from "./form.ts";
import { type TypedNumber, typedNumbers } from "./typed_numbers.ts";

/** Reads as much of a set-up as can be read, and leaves the rest to its mode. */
export function readValidChoices(fields: URLSearchParams): Choices {
  const names = namesIn(fields);
  const each = ([...OPTION_NAMES, "size", "here", "animals", "help"] as const).map((name) => {
    return [name, readAlone(name, fields.getAll(name))];
  });
  return withChoices(
    { mode: OPTIONS.mode.usual, names },
    Object.fromEntries(each.filter(([, is]) => is !== undefined)),
  );
}

/** Reads what the form asks to have changed: any number that was typed, and then the press. */
export function readChanges(fields: URLSearchParams): Change[] {
  return typedChanges(fields).concat(readPress(readControl(fields.get("change"))) ?? []);
}

/** Reads the numbers that were typed as changes, each brought into its range. */
export function typedChanges(fields: URLSearchParams): Change[] {
  return typedNumbers(fields).flatMap((typed) => inRange(typed) ?? []);
}

/** Reads the name of one of the form's buttons, such as `pairs:12` or `pause:more:any`. */
export function readControl(name: string | null): Control {
  const [about, value = "", any] = (name ?? "").split(":");
  return { about, value, folded: any !== undefined };
}

function readPress({ about, value }: Control): Change | undefined {
  const seat = /^\d$/.test(value) ? Number(value) : undefined;
  if (about === "add" && (value === "players" || value === "computers")) return { add: value };
  if (about === "remove" && seat !== undefined) return { remove: seat };
  if (about === "animal" && seat !== undefined) return { nextAnimal: seat };
  if (about === "help" && seat !== undefined) return { nextHelp: seat };
  const name = OPTION_NAMES.find((name) => name === about);
  if (!name) return;
  if (value === "more" || value === "less") return { step: name, by: value === "more" ? 1 : -1 };
  const to = readAlone(name, [value]);
  return to === undefined ? undefined : { set: name, to };
}

function inRange({ name, value }: TypedNumber): Change | undefined {
  const option = optionNamed(name);
  if (!("range" in option) || Number.isNaN(value)) return;
  const digits = option.kind === "whole" ? 0 : 2;
  return { set: name, to: Number(nearest(option.range, value).toFixed(digits)) };
}

function readAlone<Name extends keyof Choices>(
  name: Name,
  typed: string[],
): Choices[Name] | undefined {
  try {
    return readSetup(new URLSearchParams(typed.map((value) => [name, value]))).choices[name];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
