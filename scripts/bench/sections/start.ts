import { BenchError, ms, ratioRow, type Row } from "../report.ts";
import { scratchFile } from "../scratch.ts";
import { BARE, PRODUCT, type Program, serving } from "../server.ts";
import { median } from "../statistics.ts";

const WARM_UPS = 2;
const RUNS = 21;

/** Measures the time from starting the process to the whole of the home page. */
export async function start(): Promise<Row[]> {
  const database = scratchFile("db");
  const [product, packed, bare]: number[][] = [[], [], []];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    product.push(await firstAnswer(PRODUCT, database, "identity"));
    packed.push(await firstAnswer(PRODUCT, database, "gzip, br"));
    bare.push(await firstAnswer(BARE, database, "identity"));
  }
  const againstBare = (times: number[]): [number, number] => {
    return [median(times.slice(WARM_UPS)), median(bare.slice(WARM_UPS))];
  };
  const what = "From start to the first answer, against bare `Deno.serve`";
  return [
    ratioRow(what, againstBare(product), ms, { most: 4 }),
    ratioRow("The same with a browser's `Accept-Encoding`", againstBare(packed), ms),
  ];
}

function firstAnswer(program: Program, database: string, coding: string): Promise<number> {
  const began = performance.now();
  return serving(program, database, async (origin) => {
    const answer = await fetch(origin, { headers: { "accept-encoding": coding } });
    await answer.bytes();
    if (!answer.ok) throw new BenchError(`${program.script} answered ${answer.status}.`);
    return performance.now() - began;
  });
}
