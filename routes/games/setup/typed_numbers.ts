// The numbers that are typed under More rules, each in a field called `any-` and its option's name.
import { isInSeconds, NUMBER_OPTIONS } from "@/features/games/setup/offers.ts";
import type { OptionName, Options } from "@/game/options.ts";
import type { Translator } from "@/locales/locales.ts";
import { plain, quoted } from "@/routes/fields.ts";
import type { Typos } from "@/views/games/setup/props.ts";
import { valueName } from "@/views/games/setup/rules.tsx";

/** What was typed for an option. */
export interface TypedNumber {
  name: OptionName;
  text: string;
  /** In seconds for a time, and NaN if the text is no number. */
  value: number;
}

const LONGEST_NUMBER = 30;
const NUMBER = /^\+?\d*\.?\d+$/;
const CLOCK_TIME = /^(\d+):([0-5]\d)$/;
const MINUTES = /(\d*\.?\d+) *(?:m|(?:min|хв|دق)\p{L}*|分钟?|د)\.? */u;
const SECONDS = /(\d*\.?\d+) *(?:s|с|ث|秒|(?:se[ckg]|сек|ثا|ثو)\p{L}*)?\.?/u;
const TIME_WITH_UNITS = new RegExp(`^(?:${MINUTES.source})?(?:${SECONDS.source})?$`, "u");

/** Reads the numbers that have been typed. A time may be written as `90`, `1:30` or `1.5 min`. */
export function typedNumbers(fields: URLSearchParams): TypedNumber[] {
  return NUMBER_OPTIONS.flatMap((name) => {
    const text = fields.get(`any-${name}`)?.trim();
    return text ? { name, text, value: numberIn(name, plain(text)!.replace(",", ".")) } : [];
  });
}

/** Returns a form's fields with each typed number in its option's place, to be read like any other. */
export function withTypedNumbers(fields: URLSearchParams): URLSearchParams {
  const merged = new URLSearchParams(fields);
  for (const { name, text, value } of typedNumbers(fields)) {
    merged.set(name, Number.isNaN(value) ? text : String(value));
  }
  return merged;
}

/** Reports the typed numbers that could not be read, or that had to be changed. */
export function typosIn(fields: URLSearchParams, options: Options, t: Translator): Typos {
  const missed = typedNumbers(fields).filter(({ name, value }) => options[name] !== value);
  return Object.fromEntries(missed.map(({ name, text, value }) => {
    const unread = Number.isNaN(value);
    const values = {
      field: t(`fields.${name}`),
      typed: quoted(text),
      value: valueName(t, name, options[name]),
    };
    return [name, {
      typed: text,
      unread,
      note: t(unread ? "setup.unread" : "setup.changed", values),
    }];
  }));
}

function numberIn(name: OptionName, text: string): number {
  if (text.length > LONGEST_NUMBER) return NaN;
  if (NUMBER.test(text)) return Number(text);
  const time = isInSeconds(name) && (text.match(CLOCK_TIME) ?? text.match(TIME_WITH_UNITS));
  if (!time) return NaN;
  const [, minutes = 0, seconds = 0] = time;
  return Math.round((Number(minutes) * 60 + Number(seconds)) * 1000) / 1000;
}
