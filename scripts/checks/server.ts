import { fileURLToPath } from "node:url";
import { V8_FLAGS } from "../v8_flags.ts";

/** The project's folder. */
export const ROOT: string = fileURLToPath(new URL("../../", import.meta.url));

/** How to start Flipside; by default this checkout, on this Deno. */
export interface Launch {
  command?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

/** Flipside in a process of its own, listening on loopback. */
export interface Server extends AsyncDisposable {
  origin: string;
  port: number;
  pid: number;
  /** Sends a signal, and returns the exit code and all that went to the error log. */
  stop(signal?: Deno.Signal): Promise<{ code: number; log: string }>;
}

// The caller's own settings must not reach a server under test.
const UNSET = { HOST: "127.0.0.1", FLIPSIDE_ORIGIN: "", FLIPSIDE_PROXIES: "", DENO_DEPLOY: "" };

/** Returns the command that runs this checkout on a Deno. */
export function checkoutOn(deno: string = Deno.execPath()): string[] {
  return [deno, "run", "-A", "--quiet", V8_FLAGS, `${ROOT}main.ts`];
}

/** Starts the command with some arguments, and pipes its output. */
export function spawn(args: string[], launch: Launch = {}): Deno.ChildProcess {
  const [program, ...first] = launch.command ?? checkoutOn();
  return new Deno.Command(program, {
    args: [...first, ...args],
    cwd: launch.cwd,
    env: { NO_COLOR: "1", FLIPSIDE_RATE_LIMIT: "", ...UNSET, ...launch.env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Starts a server on a database and a free port, and waits until it prints its address. */
export async function startServer(database: string, launch: Launch = {}): Promise<Server> {
  const child = spawn(["--port", "0", "--db", database], launch);
  const log = new Response(child.stderr).text();
  const origin = await addressIn(child.stdout);
  if (!origin) throw new Error(`The server did not start: ${await log}`);
  let running = true;
  const exited = child.status.finally(() => running = false);
  const stop = async (signal: Deno.Signal = "SIGTERM") => {
    if (running) child.kill(signal);
    return { code: (await exited).code, log: await log };
  };
  const dispose = async () => void await stop("SIGKILL");
  const port = Number(new URL(origin).port);
  return { origin, port, pid: child.pid, stop, [Symbol.asyncDispose]: dispose };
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
