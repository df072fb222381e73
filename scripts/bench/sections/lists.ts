import { readList } from "../../../decks/list/read.ts";
import { BenchError, ms, ratioRow, type Row } from "../report.ts";
import { median } from "../statistics.ts";

const WARM_UPS = 3;
const RUNS = 15;

const LINES: Record<string, (line: number) => string> = {
  "tab-separated": (line) => `word ${line}\tpalabra ${line}`,
  "quoted CSV": (line) => `"word ${line}, plural","la ""palabra"" ${line}"`,
  "typed with dashes": (line) => `well-known word ${line} - palabra ${line}`,
};

/** Measures how the time to read a word list grows with its length, for three kinds of list. */
export function lists(): Row[] {
  return Object.entries(LINES).map(([kind, lineOf]) => {
    const [long, short]: number[][] = [[], []];
    for (let run = 0; run < WARM_UPS + RUNS; run++) {
      long.push(timeToRead(lineOf, 5000, 1));
      // Ten readings make as much garbage as one of the long list, and so pay as much for it.
      short.push(timeToRead(lineOf, 500, 10));
    }
    const [own, base] = [long, short].map((times) => median(times.slice(WARM_UPS)));
    const row = ratioRow(`Reading 5,000 lines against 500, ${kind}`, [own, base], ms, { most: 13 });
    return { ...row, target: `about 10×: ${row.target}` };
  });
}

function timeToRead(lineOf: (line: number) => string, lines: number, times: number): number {
  const text = Array.from({ length: lines }, (_, line) => lineOf(line)).join("\n");
  const began = performance.now();
  for (let time = 0; time < times; time++) {
    const reading = readList(text);
    if ("refused" in reading || reading.pairs.length !== lines) {
      throw new BenchError(`A list of ${lines} lines such as ${lineOf(0)} was misread.`);
    }
  }
  return (performance.now() - began) / times;
}
