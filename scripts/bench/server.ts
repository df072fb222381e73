import { ROOT } from "../checks/server.ts";
import { V8_FLAGS } from "../v8_flags.ts";
import { BenchError } from "./report.ts";

/** A script that serves HTTP, by its path from the project's root, and how to run it. */
export interface Program {
  script: string;
  flags?: string[];
  /** What ends it; by default SIGKILL, so that it cannot save anything on the way out. */
  signal?: Deno.Signal;
}

/** The game, as `deno task start` runs it. */
export const PRODUCT: Program = { script: "main.ts", flags: [V8_FLAGS] };

/** `Deno.serve` with a fixed answer. */
export const BARE: Program = { script: "scripts/bench/baselines/bare.ts" };

/** The least that any durable pick with a whole board must do. */
export const FLOOR: Program = { script: "scripts/bench/baselines/floor.ts" };

const SETTINGS = { HOST: "127.0.0.1", PORT: "0", FLIPSIDE_RATE_LIMIT: "off", FLIPSIDE_ORIGIN: "" };

/** Runs a program on a free loopback port for as long as `work` takes. */
export async function serving<T>(
  program: Program,
  database: string,
  work: (origin: string) => Promise<T>,
): Promise<T> {
  const child = spawn(program, database);
  const stop = () => child.kill(program.signal ?? "SIGKILL");
  const ended = child.status.then(() => removeEventListener("unload", stop));
  addEventListener("unload", stop);
  try {
    return await work(await announcedOrigin(child, program));
  } finally {
    // A server that has crashed cannot be signalled, and `work` has already said so.
    await Promise.try(stop).catch(() => {});
    await ended;
  }
}

function spawn({ script, flags = [] }: Program, database: string): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", ...flags, script],
    cwd: ROOT,
    env: { ...SETTINGS, FLIPSIDE_DB: database },
    stdin: "null",
    stdout: "piped",
  }).spawn();
}

async function announcedOrigin(child: Deno.ChildProcess, { script }: Program): Promise<string> {
  const output = child.stdout.pipeThrough(new TextDecoderStream());
  let printed = "";
  for await (const text of output.values({ preventCancel: true })) {
    const origin = (printed += text).match(/(http:\/\/127\.0\.0\.1:\d+)\//)?.[1];
    if (origin) return origin;
  }
  throw new BenchError(`${script} ended before it listened.`);
}
