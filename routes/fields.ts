import { GAME_LIMITS, type Range, type Wait } from "@/game/options.ts";
import { tidyName } from "@/game/text.ts";
import { withPlainDigits } from "@/locales/digits.ts";
import type { MessageKey, Translator, Values } from "@/locales/locales.ts";
import type { Ctx } from "./env.ts";
import { found, Refusal } from "./refusal.ts";

/** The name of a field that has a label. */
export type FieldName = MessageKey extends infer Key
  ? Key extends `fields.${infer Name}` ? Name : never
  : never;

/** What a form sent under one name, if anything. */
export type Typed = string | null | undefined;

/** Returns the id in a request's path, and refuses with 404 what cannot be one. */
export function idIn(c: Ctx, name: string = "id"): string {
  return found(c.req.param(name)?.match(/^[0-9a-z-]{1,40}$/i)?.[0].toLowerCase());
}

/** Returns what was typed in lower case with plain digits and no outer spaces, unless empty. */
export function plain(typed: Typed): string | undefined {
  return withPlainDigits(typed ?? "").trim().toLowerCase() || undefined;
}

/** Returns a code or a key in capitals, without the spaces and dashes that it was typed with. */
export function bareCode(typed: Typed): string {
  return withPlainDigits(typed ?? "").replace(/[\s\p{Pd}]/gu, "").toUpperCase();
}

/** Shortens what was typed, so that it can be quoted in a message. */
export function quoted(typed: string): string {
  return typed.length > 24 ? `${typed.slice(0, 24).toWellFormed()}…` : typed;
}

/** Reads an optional whole number. An invalid one is ignored rather than refused. */
export function readOptionalNumber(typed: Typed): number | undefined {
  const value = parseInt(plain(typed) ?? "");
  return Number.isNaN(value) ? undefined : value;
}

/** Reads a whole number within a range. */
export function readWhole(typed: Typed, name: FieldName, range: Range): number | undefined {
  const text = plain(typed);
  if (text === undefined) return;
  const value = /^\+?\d+([.,]0)?$/.test(text) ? parseInt(text) : NaN;
  return inRange(range, value, (bounds) => misfit(name, text, "problems.notWhole", () => bounds));
}

/** Reads a number of seconds, with a decimal point or comma, or the word `manual`. */
export function readWait(typed: Typed, name: FieldName, range: Range): Wait | undefined {
  const text = plain(typed);
  if (text === undefined || text === "manual") return text;
  const value = /^\d*[.,]?\d+ ?s?$/.test(text) ? parseFloat(text.replace(",", ".")) : NaN;
  return inRange(range, value, (bounds) => misfit(name, text, "problems.notWait", () => bounds));
}

/** Reads one of a few choices. */
export function readChoice<T extends string>(
  typed: Typed,
  name: FieldName,
  allowed: readonly T[],
): T | undefined {
  const text = plain(typed);
  if (text === undefined || allowed.includes(text as T)) return text as T | undefined;
  throw misfit(name, text, "problems.notOneOf", (t) => ({ allowed: t.or(allowed) }));
}

/** Reads a switch. */
export function readSwitch(typed: Typed, name: FieldName): boolean | undefined {
  const chosen = readChoice(asSwitch(typed), name, ["on", "off"]);
  return chosen && chosen === "on";
}

/** Normalises any way of writing yes or no to `on` or `off`, and returns other text unchanged. */
export function asSwitch(typed: Typed): string | undefined {
  return plain(typed)?.replace(/^(true|yes|1)$/, "on").replace(/^(false|no|0)$/, "off");
}

/** Reads a name or a title as one tidy line, and refuses one past its limit. */
export function readLine(typed: Typed, name: FieldName, most: number): string {
  const text = tidyName(typed ?? "");
  if ([...text].length <= most) return text;
  throw misfit(name, text, "problems.tooLong", () => ({ most }), 413);
}

/** Reads the name under which a player enters a room or a ranking, if they sent one. */
export function readPlayerName(fields: URLSearchParams): { name?: string } {
  return fields.has("name") ? { name: readLine(fields.get("name"), "name", GAME_LIMITS.name) } : {};
}

function inRange(range: Range, value: number, refusal: (bounds: Values) => Refusal): number {
  const [least, most] = range;
  if (value >= least && value <= most) return value;
  throw refusal({ least, most });
}

function misfit(
  name: FieldName,
  typed: string,
  message: MessageKey,
  values: (t: Translator) => Values,
  status: 413 | 422 = 422,
): Refusal {
  const tell = (t: Translator) =>
    t(message, { field: t(`fields.${name}`), typed: quoted(typed), ...values(t) });
  return new Refusal(status, tell, name);
}
