import { DECK_LIMITS } from "@/decks/deck.ts";
import { CLASS_LIMITS } from "@/features/classes/assignment.ts";
import type { Settings } from "@/features/classes/teaching.ts";
import type { Choices } from "@/game/setup.ts";
import { DAY, isDay } from "@/lib/days.ts";
import { changedIn } from "@/routes/decks/deck_form.ts";
import type { Ctx } from "@/routes/env.ts";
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
  /** The id of the class that it is for. */
  class?: string;
  /** How many of the deck's pairs to take. */
  count?: number;
  /** The rules of each round. */
  choices: Choices;
}

const GAME_FIELDS = ["deck", "pairs", "faces", "words", "front-words", "pause", "quick"];
const MARKED = [["faces", "up"], ["pairs", `${CLASS_LIMITS.markedRound}`]];
const MOMENT =
  /^(\d{4}-\d\d-\d\d)(?:[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(z|[+-]\d\d(?::?\d\d)?)?)?$/;
const MINUTE = 60_000;

/** Reads the fields of a new assignment. */
export function readAssignmentForm(fields: URLSearchParams): AssignmentForm {
  const rules = new URLSearchParams([...fields].filter(([name]) => GAME_FIELDS.includes(name)));
  rules.set("mode", "custom");
  if (readSwitch(fields.get("marked"), "marked")) {
    for (const [name, usual] of MARKED) if (!plain(rules.get(name))) rules.set(name, usual);
  }
  const { choices } = readSetup(rules);
  if (!choices.deck) throw new Refusal(422, "problems.noDeckChosen", "deck");
  return {
    title: readLine(fields.get("title"), "title", DECK_LIMITS.title),
    live: readSwitch(fields.get("live"), "live") ?? false,
    due: readDue(fields),
    class: readClassId(fields),
    count: readWhole(fields.get("count"), "count", [2, CLASS_LIMITS.pairs]),
    choices,
  };
}

/** Reads what is to differ in a copy of an assignment. It holds only the fields that were sent. */
export function readCopyForm(
  fields: URLSearchParams,
): Partial<Pick<AssignmentForm, "class" | "due" | "live">> {
  const live = readSwitch(fields.get("live"), "live");
  return {
    due: readDue(fields),
    ...fields.has("class") && { class: readClassId(fields) },
    ...live !== undefined && { live },
  };
}

/** Reads a change to an assignment. It holds only the fields that were sent, and edited. */
export function readSettingsForm(sent: URLSearchParams): Settings & { closed?: boolean } {
  const fields = changedIn(sent);
  const title = readLine(fields.get("title"), "title", DECK_LIMITS.title);
  const switches = (["locked", "nicknames", "closed"] as const)
    .map((name) => [name, readSwitch(fields.get(name), name)])
    .filter(([, value]) => value !== undefined);
  return {
    ...title && { title },
    ...fields.has("due") && { due: readDue(fields) },
    ...Object.fromEntries(switches),
  };
}

/** Refuses a date that has passed. */
export function requireFuture(c: Ctx, due: number | undefined): void {
  if (due !== undefined && due <= c.get("deps").clock.now()) {
    throw new Refusal(422, "problems.pastDate", "due");
  }
}

/** Reads the id of the class that a form names, if it names one. */
export function readClassId(fields: URLSearchParams): string | undefined {
  const typed = plain(fields.get("class"));
  if (typed === undefined || /^[0-9a-z]{20}$/.test(typed)) return typed;
  throw new Refusal(422, "problems.noClass", "class");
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
