import { ART_DECKS } from "@/decks/art.ts";
import { type Animal, ANIMALS } from "@/game/animals.ts";
import {
  GAME_LIMITS,
  type Help,
  HELPS,
  type Option,
  OPTION_NAMES,
  type OptionName,
  OPTIONS,
  SIZES,
} from "@/game/options.ts";
import {
  type Choices,
  type Clash,
  NAME_SEPARATOR,
  SETUP_FIELDS,
  withoutLastGaps,
} from "@/game/setup.ts";
import { tidy } from "@/game/text.ts";
import type { Translator } from "@/locales/locales.ts";
import {
  asSwitch,
  plain,
  quoted,
  readChoice,
  readLine,
  readSwitch,
  readWait,
  readWhole,
  type Typed,
} from "@/routes/fields.ts";
import { Refusal } from "@/routes/refusal.ts";
import { readWords } from "./words.ts";

/** A set-up that has been sent: what was chosen, and its fields if they are to be remembered. */
export interface SetupForm {
  choices: Choices;
  remembered?: Record<string, string>;
}

/** Reads the fields of a new game, leaving out those that are empty. */
export function readSetup(fields: URLSearchParams): SetupForm {
  const size = readSize(fields.get("size"));
  const options = OPTION_NAMES.map((name) => [name, readOption(fields.get(name), name)]);
  const given = Object.fromEntries(options.filter(([, value]) => value !== undefined));
  return {
    choices: {
      mode: OPTIONS.mode.usual,
      ...given,
      size,
      here: readWhole(fields.get("here"), "here", OPTIONS.players.range),
      names: namesIn(fields).map((name) => readLine(name, "names", GAME_LIMITS.name)),
      animals: readAnimals(fields.getAll("animals")),
      help: readHelp(fields.getAll("help")),
    },
    remembered: fields.has("remember") ? { ...filledIn(fields), ...seatsIn(fields) } : undefined,
  };
}

/** Returns a set-up's fields that are not empty, with each choice spelled as the form offers it. */
export function filledIn(fields: URLSearchParams): Record<string, string> {
  const options: Partial<Record<string, Option>> = OPTIONS;
  const spelled = SETUP_FIELDS.map((name) => {
    const [typed, kind] = [fields.get(name), options[name]?.kind];
    if (kind === "switch") return [name, asSwitch(typed)];
    return [name, kind === "choice" || kind === "deck" ? plain(typed) : typed];
  });
  return Object.fromEntries(spelled.filter(([, value]) => value));
}

/** Returns the names in seat order: those of `seated`, with its gaps, or else those of `names`. */
export function namesIn(fields: URLSearchParams): string[] {
  if (!fields.has("seated")) {
    return fields.getAll("names").join("\n").split(NAME_SEPARATOR).map(tidy).filter((name) => name);
  }
  return withoutLastGaps(fields.getAll("seated").join("\n").split(/\r\n?|\n/).map(tidy));
}

/** Returns the refusal that explains a clash between choices. */
export function clashRefusal(why: Clash): Refusal {
  const refusal = (field: string, tell: (t: Translator) => string) => new Refusal(422, tell, field);
  switch (why.clash) {
    case "planes":
      return refusal("planes", (t) => t("problems.planes", { ...why, working: t.or(why.working) }));
    case "seats":
      return refusal("players", (t) => t("problems.seats", { ...why, most: GAME_LIMITS.seats }));
    case "lonely-room":
      return refusal("players", (t) => t("problems.lonelyRoom"));
    case "small-deck":
      return refusal("pairs", (t) => t("problems.smallDeck", why));
  }
}

/** Returns the refusal of a deck that does not exist. */
export function unknownDeck(): Refusal {
  return new Refusal(
    422,
    (t) => t("problems.unknownDeck", { decks: ART_DECKS.join(", ") }),
    "deck",
  );
}

function readOption(typed: Typed, name: OptionName): unknown {
  const option: Option = OPTIONS[name];
  switch (option.kind) {
    case "switch":
      return readSwitch(typed, name);
    case "whole":
      return (name === "pairs" && tooManyPairs(typed)) || readWhole(typed, name, option.range);
    case "wait":
      return readWait(typed, name, option.range);
    case "choice":
      return readChoice(typed, name, option.choices);
    case "deck":
      return readDeck(typed);
    case "language":
      return readWords(typed, name);
  }
}

// A number above the limit is accepted here. It is capped later, with a notice to the player.
function tooManyPairs(typed: Typed): number | undefined {
  const pairs = Number(plain(typed)?.match(/^\d+$/));
  return pairs > GAME_LIMITS.pairs ? pairs : undefined;
}

function readSize(typed: Typed): number | undefined {
  const text = plain(typed);
  if (text === undefined) return;
  const size = Number(text.match(/^(\d+)(?: *[x×] *\1)?$/)?.[1]);
  if (SIZES.includes(size)) return size;
  const tell = (t: Translator) => t("problems.size", { typed: quoted(text), sizes: t.or(SIZES) });
  throw new Refusal(422, tell, "size");
}

function readDeck(typed: Typed): string | undefined {
  const deck = plain(typed)?.replaceAll(" ", "");
  if (deck === undefined || /^[0-9a-z-]{1,40}$/.test(deck)) return deck;
  throw unknownDeck();
}

function seatsIn(fields: URLSearchParams): Record<string, string> {
  const seated = fields.has("seated") && namesIn(fields).join("\n");
  const animals = fields.getAll("animals").join();
  const help = readHelp(fields.getAll("help")).join();
  return { ...seated && { seated }, ...animals && { animals }, ...help && { help } };
}

function readAnimals(typed: string[]): Animal[] {
  return typed.join().split(",").flatMap((animal) => readChoice(animal, "animals", ANIMALS) ?? []);
}

function readHelp(typed: string[]): (Help | undefined)[] {
  const help = typed.join().split(",").map((level) => readChoice(level, "help", HELPS));
  return help.slice(0, help.findLastIndex(Boolean) + 1).slice(0, GAME_LIMITS.seats);
}
