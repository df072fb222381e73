import { DAY } from "@/lib/days.ts";
import type { Content, Key, StoredEntry } from "./backends/backend.ts";
import { nameOf } from "./backends/names.ts";
import { NewerFormat } from "./errors.ts";

/** How long finished games, records and decks are kept after their last use. */
export const YEAR = 365 * DAY;

/** Turns a value of one format into the next format. */
export type Upgrade = (older: never) => unknown;

/** One kind of record: the first part of its keys, its format upgrades, and its lifetime. */
export interface Kind<T> {
  name: string;
  /** The step from format 1 to 2, then from 2 to 3, and so on; one more step is a new format. */
  upgrades?: readonly Upgrade[];
  /** Fills in defaults for fields that were added without a new format. */
  completed?: (value: T) => T;
  /** For how many ms a record is kept after it is written or used. */
  kept: (value: T) => number;
  /**
   * Extra ms added to the expiry at each write, so that a record in use is rewritten at most this
   * often.
   */
  grace?: number;
  /**
   * Set if `kept` is the same for every value. A renewal can then check the expiry without reading
   * the record.
   */
  lifetime?: number;
  /** Set if a record may be renewed for longer than `kept`, which a later write must not undo. */
  extensible?: true;
  /** Whether all who read a record share one frozen value, which suits long ones that rarely change. */
  shared?: boolean;
  /** Set if its ids sign someone in, so that no log may show them. */
  secretIds?: true;
}

/** The lifetime of a record that is kept for a year after its last use. */
export const YEARLY = { kept: (): number => YEAR, lifetime: YEAR, grace: DAY };

/** Returns what a log calls the record at a key. */
export function recordName<T>(kind: Kind<T>, key: Key): string {
  return kind.secretIds ? kind.name : nameOf(key);
}

/** Returns the format in which this release writes a kind. */
function formatOf<T>({ upgrades = [] }: Kind<T>): number {
  return upgrades.length + 1;
}

/** Wraps a value, with its format's number, for storing. */
export function encode<T>(kind: Kind<T>, value: T, now: number): Content {
  const text = JSON.stringify({ format: formatOf(kind), value });
  return { text, expires: expiryOf(kind, value, now) };
}

/** Returns when a value that is written or renewed now will expire. */
export function expiryOf<T>(kind: Kind<T>, value: T, now: number): number {
  return now + kind.kept(value) + (kind.grace ?? 0);
}

/** Unwraps and upgrades a stored value, unless it has expired, which a database may notice late. */
export function decode<T>(
  kind: Kind<T>,
  entry: Content & { key: Key } | undefined,
  now: number,
): T | undefined {
  if (!entry || entry.expires <= now) return;
  const { format, value } = JSON.parse(entry.text) as { format: number; value: unknown };
  if (format > formatOf(kind)) throw new NewerFormat(recordName(kind, entry.key), format);
  const steps = kind.upgrades?.slice(format - 1) ?? [];
  const current = steps.reduce((older, upgrade) => upgrade(older as never), value) as T;
  return kind.completed?.(current) ?? current;
}

/** Tells by its first characters whether an entry was written by a later release. */
export function isNewer<T>(kind: Kind<T>, { text }: StoredEntry): boolean {
  return Number(text.match(/^\{"format":(\d+)/)?.[1]) > formatOf(kind);
}
