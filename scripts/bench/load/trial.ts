import { type Database, plainDatabase, productDatabase } from "../databases.ts";
import { scratchFile } from "../scratch.ts";
import { PRODUCT, type Program, serving } from "../server.ts";
import { median } from "../statistics.ts";
import { checkCounted } from "./check.ts";
import { playsIn } from "./schedule.ts";
import { type Figures, type Load, runWrk } from "./wrk.ts";

/** A server that stores picks. */
export interface Contender extends Program {
  database: Database;
}

/** The figures of several loads, by the names of the loads. */
export type Results<Name extends string> = Record<Name, Figures>;

/** The game on its SQLite file. */
export const FLIPSIDE: Contender = { ...PRODUCT, database: productDatabase };

/** The plain build on its KV file. */
export const PLAIN: Contender = {
  script: "scripts/bench/baselines/plain.tsx",
  flags: ["--config", "scripts/bench/baselines/plain.json"],
  database: plainDatabase,
};

/** Stores the loads' games, runs the loads on a new server, ends it, and checks what it stored. */
export async function trial<Name extends string>(
  contender: Contender,
  loads: Record<Name, Load>,
  path: string = scratchFile("db"),
): Promise<Results<Name>> {
  const { database } = contender;
  const named = Object.entries<Load>(loads);
  await database.add(path, named.flatMap(([, { steps }]) => playsIn(steps).map((p) => p.game)));
  const results = await serving(contender, path, (origin) => runLoads(origin, loads));
  for (const [name, { steps }] of named) {
    const plays = playsIn(steps);
    const stored = await database.read(path, plays.map(({ game }) => game));
    checkCounted(plays, stored, results[name as Name]);
  }
  return results;
}

/** Runs loads on a server one after another, in the order that they are written. */
export async function runLoads<Name extends string>(
  origin: string,
  loads: Record<Name, Load>,
): Promise<Results<Name>> {
  const results = {} as Results<Name>;
  for (const [name, load] of Object.entries<Load>(loads)) {
    results[name as Name] = await runWrk(origin, load);
  }
  return results;
}

/** Returns the median over the rounds of one figure of one load. */
export function typical<Name extends string>(
  rounds: Results<Name>[],
  load: NoInfer<Name>,
  figure: keyof Figures,
): number {
  return median(rounds.map((round) => round[load][figure]));
}
