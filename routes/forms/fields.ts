import type { Wait } from "../../game/options.ts";
import type { MessageKey, Translator } from "../../locales/locales.ts";
import { Refusal } from "../http/refusal.ts";

/** The name of a field that has a label in every language. */
export type FieldName = NameOf<MessageKey>;
type NameOf<Key> = Key extends `fields.${infer Name}` ? Name : never;

/** The least and the most that a number may be. */
export type Range = readonly [number, number];

/** Returns a field in lower case with plain digits and no outer spaces, or nothing if empty. */
export function plain(form: URLSearchParams, name: string): string | undefined {
  return form.get(name)?.normalize("NFKC").trim().toLowerCase() || undefined;
}

/** Shortens what was typed, so that it can be quoted in a message. */
export function quoted(typed: string): string {
  return typed.length > 24 ? `${typed.slice(0, 24).toWellFormed()}…` : typed;
}

/** Reads a whole number within a range. */
export function readWhole(
  form: URLSearchParams,
  name: FieldName,
  range: Range,
): number | undefined {
  const typed = plain(form, name);
  if (typed === undefined) return;
  const value = /^\+?\d+([.,]0)?$/.test(typed) ? parseInt(typed) : NaN;
  if (inRange(value, range)) return value;
  throw misfit(
    name,
    (t, label) =>
      t("problems.notWhole", {
        field: label,
        typed: quoted(typed),
        least: range[0],
        most: range[1],
      }),
  );
}

/** Reads a number of seconds, with a decimal point or comma, or the word `manual`. */
export function readWait(form: URLSearchParams, name: FieldName, range: Range): Wait | undefined {
  const typed = plain(form, name);
  if (typed === undefined || typed === "manual") return typed;
  const value = /^\d*[.,]?\d+ ?s?$/.test(typed) ? parseFloat(typed.replace(",", ".")) : NaN;
  if (inRange(value, range)) return value;
  throw misfit(
    name,
    (t, label) =>
      t("problems.notWait", {
        field: label,
        typed: quoted(typed),
        least: range[0],
        most: range[1],
      }),
  );
}

/** Reads one of a few words. */
export function readChoice<T extends string>(
  form: URLSearchParams,
  name: FieldName,
  allowed: readonly T[],
): T | undefined {
  const typed = plain(form, name);
  if (typed === undefined || allowed.includes(typed as T)) return typed as T | undefined;
  throw misfit(
    name,
    (t, label) =>
      t("problems.notOneOf", { field: label, typed: quoted(typed), allowed: t.or(allowed) }),
  );
}

/** Reads a switch. */
export function readSwitch(form: URLSearchParams, name: FieldName): boolean | undefined {
  const typed = plain(form, name);
  if (typed === undefined) return;
  if (/^(on|true|yes|1)$/.test(typed)) return true;
  if (/^(off|false|no|0)$/.test(typed)) return false;
  throw misfit(
    name,
    (t, label) =>
      t("problems.notOneOf", { field: label, typed: quoted(typed), allowed: t.or(["on", "off"]) }),
  );
}

/** Makes one tidy line of a name or a title, and refuses one past its limit. */
export function line(typed: string | null | undefined, name: FieldName, most: number): string {
  const text = tidy(typed ?? "");
  if ([...text].length <= most) return text;
  throw new Refusal(
    413,
    (t) => t("problems.tooLong", { field: t(`fields.${name}`), typed: quoted(text), most }),
    name,
  );
}

/** Collapses white space, and drops control characters and those that reorder what follows. */
export function tidy(text: string): string {
  return text.toWellFormed().normalize("NFC").replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function misfit(name: FieldName, tell: (t: Translator, label: string) => string): Refusal {
  return new Refusal(422, (t) => tell(t, t(`fields.${name}`)), name);
}

function inRange(value: number, [least, most]: Range): boolean {
  return value >= least && value <= most;
}
