import { oneOf } from "../../../game/random.ts";
import { secureRandom } from "../../../host/platform.ts";
import { productDatabase } from "../databases.ts";
import { classicPlay, classicSteps } from "../load/schedule.ts";
import { FLIPSIDE, type Results, trial, typical } from "../load/trial.ts";
import type { Load } from "../load/wrk.ts";
import { resumed } from "../plays.ts";
import { ms, ratioRow, type Row, whole } from "../report.ts";
import { scratchFile } from "../scratch.ts";

const ROUNDS = 5;
const STORED = 100_000;
const BATCH = 10_000;
const TABLES = 64;

/** Measures a Classic pick among 100,000 stored games against one among none but those in play. */
export async function fullStore(): Promise<Row[]> {
  const path = await filledDatabase();
  const [full, empty]: Results<"one">[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const loads = { warmUp: loadOf(3000), one: loadOf(3000) };
    empty.push(await trial(FLIPSIDE, loads));
    full.push(await trial(FLIPSIDE, loads, path));
  }
  const what = `A pick with ${whole(STORED)} games stored, against an empty store`;
  const [among, alone] = [typical(full, "one", "median"), typical(empty, "one", "median")];
  return [ratioRow(what, [among, alone], ms, { most: 1.2 })];
}

function loadOf(picks: number): Load {
  return { steps: classicSteps(picks, TABLES), connections: 1, seconds: 2 };
}

async function filledDatabase(): Promise<string> {
  const path = scratchFile("db");
  const plays = Array.from({ length: 100 }, classicPlay);
  for (let stored = 0; stored < STORED; stored += BATCH) {
    const batch = Array.from({ length: BATCH }, () => oneOf(plays, secureRandom));
    await productDatabase.add(path, batch.map((play) => resumed(play, play.picks.length).game));
  }
  return path;
}
