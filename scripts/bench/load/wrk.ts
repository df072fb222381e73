import { fileURLToPath } from "node:url";
import { pickHeaders } from "../browser.ts";
import { BenchError } from "../report.ts";
import { scratchFile } from "../scratch.ts";
import type { Step } from "./schedule.ts";

/** Picks to send, until they or the seconds run out. */
export interface Load {
  steps: Step[];
  connections: number;
  seconds: number;
  compressed?: boolean;
  /** For a server that keeps nothing: repeat all the picks, or only the first with no script. */
  repeat?: "cycle" | "fixed";
}

/** What wrk counted, with times in milliseconds. */
export interface Figures {
  sent: number;
  answered: number;
  failed: number;
  rate: number;
  median: number;
  p99: number;
}

const SCRIPT = fileURLToPath(new URL("picks.lua", import.meta.url));

/** Says how to get wrk if it is not installed. */
export function requireWrk(): void {
  try {
    new Deno.Command("wrk", { args: ["--version"] }).outputSync();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new BenchError(
      "The sections picks and scale need the load generator wrk. Install it with " +
        "`sudo apt install wrk` or `brew install wrk`, or build it from " +
        "https://github.com/wg/wrk. `deno task bench start streams lists` runs without it.",
    );
  }
}

/** Puts a load on a server, and fails unless every answer was a success. */
export async function runWrk(origin: string, load: Load): Promise<Figures> {
  const file = scratchFile("picks");
  const lines = load.steps.map(({ play, card }) => `${play.game.id} ${play.secret} ${card}\n`);
  await Deno.writeTextFile(file, lines.join(""));
  const args = [...optionsFor(origin, load), origin, "--", file, load.repeat ?? "once"];
  const printed = await outputOf(new Deno.Command("wrk", { args, stdout: "piped" }).spawn());
  await Deno.remove(file);
  const figures: Figures | null = JSON.parse(printed.match(/^\{.*\}$/m)?.[0] ?? "null");
  if (figures && figures.answered > 0 && figures.failed === 0) return figures;
  throw new BenchError(`Not every request succeeded. wrk said:\n${printed}`);
}

function optionsFor(origin: string, { connections, seconds, compressed }: Load): string[] {
  const headers = Object.entries(pickHeaders(origin, compressed));
  return [
    ...["-t1", `-c${connections}`, `-d${seconds}s`, "--timeout", "10s", "-s", SCRIPT],
    ...headers.flatMap(([name, value]) => ["-H", `${name}: ${value}`]),
  ];
}

async function outputOf(wrk: Deno.ChildProcess): Promise<string> {
  let printed = "";
  for await (const text of wrk.stdout.pipeThrough(new TextDecoderStream())) {
    printed += text;
    // Left alone, wrk would sleep out its time and count that in the rate.
    if (printed.endsWith("exhausted\n")) wrk.kill("SIGINT");
  }
  await wrk.status;
  return printed;
}
