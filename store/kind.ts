import { DAY } from "../game/days.ts";
import type { Content, Entry } from "./backends/backend.ts";
import { NewerFormat } from "./errors.ts";

/** How long finished games, records and decks are kept after their last use. */
export const YEAR = 365 * DAY;

/** One kind of record: the first part of its keys, the version of its format, and its lifetime. */
export interface Kind<T> {
  name: string;
  format: number;
  /** For how many ms a record is kept after it is written or used. */
  kept: (value: T) => number;
  /** Extra ms granted at each write, so that a use need not write again until they have passed. */
  grace?: number;
}

/** Wraps a value, with its format's version, for storing. */
export function encode<T>(kind: Kind<T>, value: T, now: number): Content {
  return {
    text: `{"format":${kind.format},"value":${JSON.stringify(value)}}`,
    expires: now + kind.kept(value) + (kind.grace ?? 0),
    value,
  };
}

/** Unwraps a stored value unless it has expired, which a database may notice late. */
export function decode<T>(kind: Kind<T>, entry: Entry | undefined, now: number): T | undefined {
  if (!entry || entry.expires <= now) return;
  if (entry.value !== undefined) return entry.value as T;
  const { format, value } = JSON.parse(entry.text) as { format: number; value: T };
  if (format > kind.format) throw new NewerFormat(kind.name, format);
  return value;
}
