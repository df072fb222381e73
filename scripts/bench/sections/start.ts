import { BenchError, ms, ratioRow, type Row } from "../report.ts";
import { scratchFile } from "../scratch.ts";
import { BARE, PRODUCT, type Program, serving } from "../server.ts";
import { median } from "../statistics.ts";

const WARM_UPS = 2;
const RUNS = 21;

/** Measures the time from starting the process to the whole of the home page. */
export async function start(): Promise<Row[]> {
  const database = scratchFile("db");
  const [product, bare]: number[][] = [[], []];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    product.push(await firstAnswer(PRODUCT, database));
    bare.push(await firstAnswer(BARE, database));
  }
  const [own, base] = [product, bare].map((times) => median(times.slice(WARM_UPS)));
  const what = "From start to the first answer, against bare `Deno.serve`";
  return [ratioRow(what, [own, base], ms, { most: 4 })];
}

function firstAnswer(program: Program, database: string): Promise<number> {
  const began = performance.now();
  return serving(program, database, async (origin) => {
    const answer = await fetch(origin);
    await answer.bytes();
    if (!answer.ok) throw new BenchError(`${program.script} answered ${answer.status}.`);
    return performance.now() - began;
  });
}
