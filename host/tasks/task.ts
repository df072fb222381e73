// What the host's tasks have in common: arguments, the database, progress and failure.
import { parseArgs } from "node:util";
import { CARDS } from "@/features/classes/class_records.ts";
import { CLASS_CODES, PROGRESS } from "@/features/classes/records.ts";
import { connect, firstLineOf } from "@/host/database.ts";
import { HostError, readDatabase } from "@/host/settings.ts";
import type { Backend } from "@/store/backends/backend.ts";
import { fileOf, shown } from "@/store/backends/location.ts";
import { nameOf } from "@/store/backends/names.ts";
import { type Copied, copyAll, holdsUnfinishedCopy } from "@/store/copy.ts";

/** How a task is called. */
export interface TaskSyntax {
  /** What `--help` prints. Its first line is printed for wrong arguments too. */
  help: string;
  /** How many arguments it needs. */
  count: number;
  /** The names of its flags, each of which takes a value. */
  flags?: string[];
}

/** The values of a task's flags, by name. */
export type Flags = Record<string, string | undefined>;

/** The line on `--db` in a task's help. */
export const DB_HELP =
  "  --db LOCATION  The database. Default: FLIPSIDE_DB, or where `start` keeps it.";

// A task takes one connection from a running site's database, and can wait for its locks.
const BESIDE_A_SITE = { pool: 1, lockWaitMs: 30_000 };
const REPORT_EVERY_MS = 1000;

// The keys of these records hold sign-in codes, which must stay out of the log.
const SECRET_KINDS = [CARDS, CLASS_CODES, PROGRESS];

/** Runs a task with the command line's arguments. If it fails, prints one line and exits with 1. */
export async function runTask(
  { help, count, flags = [] }: TaskSyntax,
  work: (args: string[], flags: Flags) => Promise<void>,
): Promise<never> {
  try {
    const options = Object.fromEntries(flags.map((name) => [name, { type: "string" } as const]));
    if (Deno.args.includes("--help") || Deno.args.includes("-h")) console.log(help);
    else {
      const { positionals, values } = parseArgs({
        args: Deno.args,
        options,
        allowPositionals: true,
      });
      if (positionals.length !== count) throw new HostError(help.split("\n")[0]);
      await work(positionals, values as Flags);
    }
    Deno.exit();
  } catch (error) {
    console.error(`flipside: ${firstLineOf(error as Error)}.`);
    Deno.exit(1);
  }
}

/** Returns the location of the site's database, as `start` would find it. */
export function siteLocation({ db }: Flags): string {
  return readDatabase({ ...Deno.env.toObject(), ...db && { FLIPSIDE_DB: db } }, Deno.build.os)
    .database;
}

/** Opens a database, and makes it if it is a file that is not there. */
export function openOrCreate(location: string): Promise<Backend> {
  return connect(location, BESIDE_A_SITE);
}

/** Opens a database that must be there. A mistyped file name would otherwise give an empty one. */
export async function openExisting(location: string): Promise<Backend> {
  const file = fileOf(location);
  if (file && !await exists(file)) {
    throw new HostError(`There is no database at ${shown(location)}.`);
  }
  return await finished(await openOrCreate(location), location);
}

/** Returns a back end, unless it holds only part of a site, from a copy that was interrupted. */
export async function finished(backend: Backend, location: string): Promise<Backend> {
  if (!await holdsUnfinishedCopy(backend)) return backend;
  throw new HostError(`${shown(location)} holds an unfinished copy, and not a whole site.`);
}

/** Tells whether there is a file at a path. */
export function exists(file: string): Promise<boolean> {
  return Deno.stat(file).then(() => true, () => false);
}

/** Returns the present time in a form that suits a file's name, and sorts by time. */
export function timestamp(): string {
  return new Date().toISOString().replaceAll(":", "-");
}

/** Returns a function that prints a line of progress, but not more often than once a second. */
export function progressPrinter(): (line: string) => void {
  let printedAt = performance.now();
  return (line) => {
    if (performance.now() - printedAt < REPORT_EVERY_MS) return;
    console.log(line);
    printedAt = performance.now();
  };
}

/**
 * Copies the records that have not expired by `now`, with progress, and names those that are too
 * damaged to be copied. It closes both back ends.
 */
export async function copyRecords(from: Backend, to: Backend, now: number): Promise<Copied> {
  const report = progressPrinter();
  let copied: Copied | undefined;
  try {
    for await (const progress of copyAll(from, to, now)) {
      const line = `${amountOf(progress)} so far`;
      if (copied) report(line);
      else console.log(line);
      copied = progress;
    }
  } finally {
    await Promise.allSettled([from, to].map((backend) => Promise.try(() => backend.close())));
  }
  for (const key of copied?.damaged ?? []) {
    const isSecret = SECRET_KINDS.some(({ name }) => name === key[0]);
    console.error(`Left out, as it is damaged: ${isSecret ? key[0] : nameOf(key)}`);
  }
  return copied ?? { records: 0, characters: 0, damaged: [] };
}

/** Tells in words how much has been copied. */
export function amountOf({ records, characters }: Copied): string {
  return `${records.toLocaleString("en")} records (${
    Math.ceil(characters / 1024).toLocaleString("en")
  } KiB)`;
}

/** Returns a `catch` handler that throws "Cannot …", followed by the error's cause. */
export function failedTo(what: string): (error: Error) => never {
  return (error) => {
    throw new HostError(`Cannot ${what}: ${firstLineOf(error)}`);
  };
}
