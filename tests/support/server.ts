import { join } from "node:path";
import { fileURLToPath } from "node:url";
import project from "@/deno.json" with { type: "json" };
import { run } from "./run.ts";

/** The project's folder. */
export const ROOT: string = fileURLToPath(new URL("../../", import.meta.url));

/** How to start Flipside; by default this checkout, on this Deno. */
export interface Launch {
  command?: string[];
  env?: Record<string, string>;
  cwd?: string;
  uid?: number;
  gid?: number;
  /** The port to listen on, in place of a free one. */
  port?: number;
}

/** Flipside in a process of its own, listening on loopback. */
export interface Server extends AsyncDisposable {
  origin: string;
  port: number;
  pid: number;
  database: string;
  /** Sends a signal, and returns the exit code and all that went to the error log. */
  stop(signal?: Deno.Signal): Promise<{ code: number; log: string }>;
}

// The caller's own settings must not reach a server under test.
const UNSET = { HOST: "127.0.0.1", FLIPSIDE_ORIGIN: "", FLIPSIDE_PROXIES: "", DENO_DEPLOY: "" };

const V8_FLAGS = project.tasks.start.match(/--v8-flags=\S+/)![0];

/** The settings of a server that one address may put under load. */
export const UNLIMITED: Launch = { env: { FLIPSIDE_RATE_LIMIT: "off" } };

/** The settings of a server whose heap may grow to 128 MiB. */
export const SMALL_HEAP: Launch = {
  command: commandFor({ flags: ["--v8-flags=--max-old-space-size=128"] }),
};

/** The flags of a server that logs on SIGUSR2 the bytes that survive garbage collection. */
export const HEAP_PROBE = [
  "--v8-flags=--expose-gc",
  `--preload=${import.meta.resolve("./heap_probe.ts")}`,
];

/** Returns the command that runs a checkout as `deno task start` does, by default this one. */
export function commandFor(
  { deno = Deno.execPath(), root = ROOT, flags = [] as string[] } = {},
): string[] {
  return [deno, "run", "-A", "--quiet", V8_FLAGS, ...flags, join(root, "main.ts")];
}

/** Starts the command with some arguments, and pipes its output. */
export function spawn(args: string[], launch: Launch = {}): Deno.ChildProcess {
  const [program, ...first] = launch.command ?? commandFor();
  return new Deno.Command(program, {
    args: [...first, ...args],
    cwd: launch.cwd,
    uid: launch.uid,
    gid: launch.gid,
    env: { NO_COLOR: "1", FLIPSIDE_RATE_LIMIT: "", ...UNSET, ...launch.env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Starts a server on a database and a free port, and waits until it prints its address. */
export async function startServer(database: string, launch: Launch = {}): Promise<Server> {
  const child = spawn(["--port", String(launch.port ?? 0), "--db", database], launch);
  const log = new Response(child.stderr).text();
  const origin = await addressIn(child.stdout);
  if (!origin) throw new Error(`The server did not start: ${await log}`);
  let running = true;
  const exited = child.status.finally(() => running = false);
  // `Deno.exit` disposes of nothing.
  addEventListener("unload", () => running && child.kill("SIGKILL"));
  const stop = async (signal: Deno.Signal = "SIGTERM") => {
    if (running) child.kill(signal);
    return { code: (await exited).code, log: await log };
  };
  const dispose = async () => void await stop("SIGKILL");
  const port = Number(new URL(origin).port);
  return { origin, port, pid: child.pid, database, stop, [Symbol.asyncDispose]: dispose };
}

/** Returns a server's resident memory in MiB. */
export async function residentMib({ pid }: Server): Promise<number> {
  return Number(await run(["ps", "-o", "rss=", "-p", String(pid)])) / 1024;
}

function addressIn(output: ReadableStream<Uint8Array>): Promise<string | undefined> {
  const { promise, resolve } = Promise.withResolvers<string | undefined>();
  let printed = "";
  const write = (chunk: Uint8Array) => {
    printed += new TextDecoder().decode(chunk);
    const origin = printed.match(/(http:\/\/[\d.]+:\d+)\//)?.[1];
    if (origin) resolve(origin);
  };
  output.pipeTo(new WritableStream({ write })).finally(() => resolve(undefined));
  return promise;
}
