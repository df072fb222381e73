import { fileURLToPath } from "node:url";
import { scratch } from "@/tests/support/scratch.ts";
import type { Server } from "@/tests/support/server.ts";
import type { Play } from "./plays.ts";

/** What wrk counted: picks, picks a second, the mean size of an answer, and milliseconds. */
export type Figures = Record<"answered" | "failed" | "rate" | "bytes" | "median" | "p99", number>;

/** How picks are sent; by default one at a time, with no `Accept-Encoding`. */
export interface Load {
  connections?: number;
  compressed?: boolean;
}

const SCRIPT = fileURLToPath(new URL("picks.lua", import.meta.url));
const MAX_SECONDS = 600;

/** Sends the picks of plays that are equally long, and fails unless every answer is a success. */
export async function sendPicks(server: Server, plays: Play[], load: Load = {}): Promise<Figures> {
  using folder = scratch();
  await Deno.writeTextFile(folder.path("picks"), inTurn(plays).join("\n"));
  const printed = await wrk([...optionsFor(server, load), "--", folder.path("picks")]);
  const figures: Figures | null = JSON.parse(printed.match(/^\{.*\}$/m)?.[0] ?? "null");
  if (figures && figures.answered > 0 && figures.failed === 0) return figures;
  throw new Error(`Not every request succeeded. wrk said:\n${printed}`);
}

// One pick from each game in turn keeps a game's picks from overtaking each other.
function inTurn(plays: Play[]): string[] {
  return plays[0].picks.flatMap((_, index) =>
    plays.map(({ game, cookie, picks }) => `${game} ${cookie} ${picks[index]}`)
  );
}

function optionsFor({ origin }: Server, { connections = 1, compressed }: Load): string[] {
  const headers = [
    "HX-Request: true",
    "Content-Type: application/x-www-form-urlencoded",
    "Accept-Language: en-GB,en;q=0.9",
    `Origin: ${origin}`,
    "Sec-Fetch-Site: same-origin",
    ...compressed ? ["Accept-Encoding: gzip, deflate, br, zstd"] : [],
  ];
  const limits = ["-t1", `-c${connections}`, `-d${MAX_SECONDS}s`, "--timeout", "10s"];
  return [...limits, "-s", SCRIPT, ...headers.flatMap((header) => ["-H", header]), origin];
}

async function wrk(args: string[]): Promise<string> {
  await using child = spawnWrk(args);
  let printed = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    printed += text;
    // Left alone, wrk would sleep out its time and count that in the rate.
    if (printed.endsWith("exhausted\n")) child.kill("SIGINT");
  }
  return printed;
}

function spawnWrk(args: string[]): Deno.ChildProcess {
  try {
    return new Deno.Command("wrk", { args, stdout: "piped" }).spawn();
  } catch (cause) {
    throw new Error("This section needs wrk: `apt install wrk` or `brew install wrk`.", { cause });
  }
}
