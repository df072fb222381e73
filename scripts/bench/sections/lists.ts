import { equal } from "node:assert/strict";
import { ms, ratio, type Row } from "@/scripts/bench/report.ts";
import { alternate } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";

type LineOf = (line: number) => string;

const ROUNDS = 11;

const LINES: Record<string, LineOf> = {
  "tab-separated": (line) => `word ${line}\tpalabra ${line}`,
  "quoted CSV": (line) => `"word ${line}, plural","la ""palabra"" ${line}"`,
  "typed with dashes": (line) => `well-known word ${line} - palabra ${line}`,
  "four columns in doubt": (line) => `"word ${line}","Wort ${line}","mot ${line}","voz ${line}"`,
  "JSON Lines": (line) => JSON.stringify({ word: `word ${line}`, meaning: `palabra ${line}` }),
};

/** Measures how the time to make a deck grows with its list, for several kinds of list. */
export async function lists(): Promise<Row[]> {
  using folder = scratch();
  await using server = await startServer(folder.databases.sqlite, UNLIMITED);
  return await Array.fromAsync(Object.entries(LINES), async ([kind, lineOf]): Promise<Row> => {
    const { long, short } = await alternate(ROUNDS, {
      long: () => makeDeck(server, lineOf, 5000),
      short: () => makeDeck(server, lineOf, 500),
    });
    return [`A deck of 5,000 lines against 500, ${kind}`, ratio(long.time, short.time, ms)];
  });
}

async function makeDeck(server: Server, lineOf: LineOf, lines: number): Promise<{ time: number }> {
  const maker = new Client(server.origin);
  const text = Array.from({ length: lines }, (_, line) => lineOf(line)).join("\n");
  const began = performance.now();
  const deck = await maker.create("/decks", { text });
  const time = performance.now() - began;
  equal(JSON.parse(await maker.get(`${deck}/pairs.json`)).pairs.length, lines);
  return { time };
}
