import { productDatabase } from "../databases.ts";
import { classicSteps, playsIn } from "../load/schedule.ts";
import { FLIPSIDE, PLAIN, type Results, runLoads, trial, typical } from "../load/trial.ts";
import type { Load } from "../load/wrk.ts";
import { ms, perSecond, ratioRow, type Row, whole } from "../report.ts";
import { scratchFile } from "../scratch.ts";
import { BARE, FLOOR, serving } from "../server.ts";
import { answerSize } from "./answer_size.ts";

interface Rounds {
  bare: Results<"scripted" | "fixed">[];
  floor: Results<"many">[];
  plain: Results<"many" | "one">[];
  product: Results<"many" | "one" | "compressed">[];
}

const ROUNDS = 3;
const TABLES = 2048;

/** Measures Classic picks against bare `Deno.serve` and the plain build. */
export async function picks(): Promise<Row[]> {
  const rounds: Rounds = { bare: [], floor: [], plain: [], product: [] };
  const warmUp = { ...busyLoad(), seconds: 2 };
  const one = { steps: classicSteps(20_000, 512), connections: 1, seconds: 2 };
  const loads = { warmUp, many: busyLoad(), one };
  const compressed = { ...busyLoad(), compressed: true };
  for (let round = 0; round < ROUNDS; round++) {
    rounds.bare.push(await bareRound(loads.many));
    rounds.floor.push(await floorRound(loads.many));
    rounds.product.push(await trial(FLIPSIDE, { ...loads, compressed }));
    rounds.plain.push(await trial(PLAIN, loads));
  }
  return [...againstBare(rounds), ...againstPlain(rounds), await answerSize(), countedRow(rounds)];
}

/** Makes six seconds' worth of Classic picks for 64 connections. */
export function busyLoad(): Load {
  return { steps: classicSteps(100_000, TABLES), connections: 64, seconds: 6 };
}

function bareRound(load: Load): Promise<Results<"scripted" | "fixed">> {
  const scripted: Load = { ...load, seconds: 2, repeat: "cycle" };
  const fixed: Load = { ...scripted, repeat: "fixed" };
  const warmUp: Load = { ...fixed, seconds: 1 };
  return serving(BARE, "", (origin) => runLoads(origin, { warmUp, scripted, fixed }));
}

async function floorRound(load: Load): Promise<Results<"many">> {
  const path = scratchFile("db");
  await productDatabase.add(path, playsIn(load.steps).map(({ game }) => game));
  const many: Load = { ...load, repeat: "cycle" };
  return serving(
    FLOOR,
    path,
    (origin) => runLoads(origin, { warmUp: { ...many, seconds: 1 }, many }),
  );
}

function againstBare({ bare, floor, product }: Rounds): Row[] {
  const [scripted, fixed] = [typical(bare, "scripted", "rate"), typical(bare, "fixed", "rate")];
  const [many, packed] = [typical(product, "many", "rate"), typical(product, "compressed", "rate")];
  // Whatever the script costs the baseline must not flatter the product.
  const best = Math.max(scripted, fixed);
  const least = typical(floor, "many", "rate");
  const what = "Picks a second at 64 connections, against bare `Deno.serve`";
  return [
    ratioRow(what, [many, best], perSecond, { least: 0.2 }),
    ratioRow("The same with a browser's `Accept-Encoding`", [packed, best], perSecond),
    ratioRow("The same for a pick with no game in it", [least, best], perSecond),
    ratioRow("Bare `Deno.serve` with wrk's script, against without", [scripted, fixed], perSecond),
  ];
}

function againstPlain({ plain, product }: Rounds): Row[] {
  const both = (load: "many" | "one", figure: "rate" | "p99"): [number, number] => {
    return [typical(product, load, figure), typical(plain, load, figure)];
  };
  const rate = "Picks a second at 64 connections, against the plain build";
  const tail = "99th percentile of a pick's time at 64 connections, against the plain build";
  return [
    ratioRow(rate, both("many", "rate"), perSecond, { least: 5 }),
    ratioRow("The same at one connection", both("one", "rate"), perSecond, { least: 1.5 }),
    ratioRow(tail, both("many", "p99"), ms, { most: 0.25 }),
  ];
}

// A trial that finds a pick missing has already ended the run.
function countedRow({ product }: Rounds): Row {
  const loads = product.flatMap((round) => Object.values(round));
  const answered = loads.reduce((sum, load) => sum + load.answered, 0);
  const what = "Answered picks found in the store after the server was killed";
  return { what, measured: `all ${whole(answered)}`, target: "all", met: true };
}
