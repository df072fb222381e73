// Worker processes, called through Comlink. They are processes and not threads, so that one which
// runs out of memory dies alone, and all its memory is given back when it ends.
import { type Endpoint, expose, type Remote, wrap } from "comlink";
import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import process from "node:process";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { deserialize, serialize } from "node:v8";
import { withTimeout } from "./timeout.ts";

/** A task was not finished, because its worker died or it ran out of time. */
export class WorkerFailure extends Error {}

/** For how long a task may run, and for how long a worker waits for another before it is ended. */
export const WORKER_TIMES = { taskMs: 300_000, idleMs: 5000 };

interface WorkerProcess<Api> {
  api: Remote<Api>;
  /** Rejects when the process ends. */
  ended: Promise<never>;
  kill(): void;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** Lends a worker to one task at a time, and starts one whenever none is idle. */
export class WorkerPool<Api> {
  readonly #module: URL;
  readonly #idle = new Set<WorkerProcess<Api>>();

  /** The module must call `serveWorker`. */
  constructor(module: URL) {
    this.#module = module;
  }

  /** Runs a task, which may make many calls to its worker. A worker whose task has failed is ended. */
  async run<T>(task: (worker: Remote<Api>) => Promise<T>): Promise<T> {
    const [worker = this.#start()] = this.#idle;
    this.#idle.delete(worker);
    clearTimeout(worker.idleTimer);
    try {
      const done = Promise.race([task(worker.api), worker.ended]);
      const late = () => new WorkerFailure("it took too long");
      const result = await withTimeout(WORKER_TIMES.taskMs, done, late);
      this.#keepIdle(worker);
      return result;
    } catch (error) {
      worker.kill();
      throw error;
    }
  }

  #keepIdle(worker: WorkerProcess<Api>): void {
    this.#idle.add(worker);
    worker.idleTimer = setTimeout(() => {
      this.#idle.delete(worker);
      worker.kill();
    }, WORKER_TIMES.idleMs);
    Deno.unrefTimer(worker.idleTimer);
  }

  #start(): WorkerProcess<Api> {
    // Deno finds the project's configuration from the module's folder.
    const child = spawn(Deno.execPath(), ["run", "-A", "--quiet", this.#module.href], {
      cwd: new URL(".", this.#module),
      stdio: ["pipe", "pipe", "inherit"],
    });
    const ended = new Promise<never>((_, reject) => {
      child.on("error", ({ message }) => reject(new WorkerFailure(message)));
      child.on(
        "exit",
        (code, signal) => reject(new WorkerFailure(`it ended with ${signal ?? code}`)),
      );
    });
    // A write to a worker that has died is reported by `ended`.
    child.stdin.on("error", () => {});
    // An idle worker does not keep the server alive, and ends by itself when its input closes.
    for (const handle of [child, child.stdin as Socket, child.stdout as Socket]) handle.unref?.();
    const api = wrap<Api>(endpointOf(child.stdout, child.stdin));
    const worker = { api, ended, kill: () => child.kill("SIGKILL") };
    ended.catch(() => this.#idle.delete(worker));
    return worker;
  }
}

/** Answers a `WorkerPool`'s calls, from inside a worker. */
export function serveWorker(api: object): void {
  // The output carries the answers, and decoders print their complaints about a damaged file.
  console.log = console.warn = console.error = () => {};
  process.stdin.on("end", () => process.exit());
  expose(api, endpointOf(process.stdin, process.stdout));
}

// Each message is one line, in which V8's serialisation is written as base64.
function endpointOf(input: Readable, output: Writable): Endpoint {
  const events = new EventTarget();
  createInterface({ input }).on("line", (line) => {
    let data: unknown;
    try {
      data = deserialize(Uint8Array.fromBase64(line));
    } catch {
      // A process that is killed can leave half a line. Its exit is what fails the task.
      return;
    }
    events.dispatchEvent(new MessageEvent("message", { data }));
  });
  return {
    postMessage: (message) => output.write(`${serialize(message).toString("base64")}\n`),
    addEventListener: (type, listener) => events.addEventListener(type, listener),
    removeEventListener: (type, listener) => events.removeEventListener(type, listener),
  };
}
