import { DECK_LIMITS } from "@/decks/deck.ts";
import { CLASS_LIMITS } from "@/features/classes/assignment.ts";
import type { Choices } from "@/game/setup.ts";
import { DAY, isDay } from "@/lib/days.ts";
import {
  plain,
  quoted,
  readLine,
  readOptionalNumber,
  readSwitch,
  readWhole,
} from "@/routes/fields.ts";
import { readSetup } from "@/routes/games/setup/form.ts";
import { Refusal } from "@/routes/refusal.ts";

/** What a teacher chooses for an assignment. */
export interface AssignmentForm {
  title: string;
  live: boolean;
  due?: number;
  /** How many of the deck's pairs to take. */
  count?: number;
  /** The rules of each round. */
  choices: Choices;
}

const GAME_FIELDS = ["deck", "pairs", "faces", "words", "front-words", "pause", "quick"];
const MOMENT =
  /^(\d{4}-\d\d-\d\d)(?:[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(z|[+-]\d\d(?::?\d\d)?)?)?$/;
const MINUTE = 60_000;

/** Reads the fields of a new assignment. */
export function readAssignmentForm(fields: URLSearchParams): AssignmentForm {
  const rules = [...fields].filter(([name]) => GAME_FIELDS.includes(name));
  const { choices } = readSetup(new URLSearchParams([["mode", "custom"], ...rules]));
  if (!choices.deck) throw new Refusal(422, "problems.noDeckChosen", "deck");
  return {
    title: readLine(fields.get("title"), "title", DECK_LIMITS.title),
    live: readSwitch(fields.get("live"), "live") ?? false,
    due: readDue(fields),
    count: readWhole(fields.get("count"), "count", [2, CLASS_LIMITS.pairs]),
    choices,
  };
}

// A day alone lasts to its end. With no zone, `offset` gives the minutes by which the clock is behind UTC.
function readDue(fields: URLSearchParams): number | undefined {
  const typed = plain(fields.get("due"));
  if (typed === undefined) return;
  const [, day = "", time, zone] = typed.match(MOMENT) ?? [];
  const offset = zone ? 0 : (readOptionalNumber(fields.get("offset")) ?? 0) % (24 * 60) * MINUTE;
  const wholeZone = zone?.toUpperCase().replace(/^[+-]\d\d$/, "$&:00") ?? "Z";
  const due = offset +
    (time ? Date.parse(`${day}T${time}${wholeZone}`) : Date.parse(day) + DAY - 1);
  if (isDay(day) && !Number.isNaN(due)) return due;
  throw new Refusal(422, (t) => t("problems.notADate", { typed: quoted(typed) }), "due");
}
