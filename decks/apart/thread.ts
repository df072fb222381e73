// deno-lint-ignore no-explicit-any
type Jobs = Record<string, (...args: any[]) => unknown>;

/** A job was not done, because its thread died or took too long. */
export class Abandoned extends Error {}

const LONGEST_JOB_MS = 120_000;
const IDLE_MS = 5000;

// A thread that has worked this long has garbage worth giving back at once.
const LIGHT_WORK_MS = 600;

/** A worker for jobs that would keep players waiting; it starts on demand, and ends when idle. */
export class Thread<J extends Jobs> {
  readonly #module: URL;
  readonly #pending = new Map<number, PromiseWithResolvers<unknown>>();
  #worker?: Worker;
  #idle?: ReturnType<typeof setTimeout>;
  #holders = 0;
  #jobs = 0;
  #worked = 0;

  /** The module must call `serveJobs`. */
  constructor(module: URL) {
    this.#module = module;
  }

  /** Runs a job; the buffers in `given` are handed over, and cannot be used afterwards. */
  async run<Name extends keyof J>(
    name: Name,
    args: Parameters<J[Name]>,
    given: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<J[Name]>>> {
    const [id, answer, release] = [this.#jobs++, Promise.withResolvers<unknown>(), this.hold()];
    const timer = setTimeout(() => this.#end("It took too long."), LONGEST_JOB_MS);
    try {
      this.#pending.set(id, answer);
      (this.#worker ??= this.#start()).postMessage({ id, name, args }, given);
      return await answer.promise as Awaited<ReturnType<J[Name]>>;
    } finally {
      clearTimeout(timer);
      this.#pending.delete(id);
      release();
    }
  }

  /** Keeps the worker, and what its jobs have left in it, until the returned function is called. */
  hold(): () => void {
    clearTimeout(this.#idle);
    this.#holders++;
    return () => {
      if (--this.#holders > 0) return;
      if (this.#worked > LIGHT_WORK_MS) return this.#end();
      this.#idle = setTimeout(() => this.#end(), IDLE_MS);
      Deno.unrefTimer(this.#idle);
    };
  }

  #start(): Worker {
    const worker = new Worker(this.#module, { type: "module" });
    worker.onmessage = ({ data: { id, value, error, took } }) => {
      this.#worked += took;
      if (error) this.#pending.get(id)?.reject(error);
      else this.#pending.get(id)?.resolve(value);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#end(event.message);
    };
    return worker;
  }

  #end(why?: string): void {
    this.#worker?.terminate();
    [this.#worker, this.#worked] = [undefined, 0];
    this.#pending.forEach(({ reject }) => reject(new Abandoned(why)));
  }
}

/** Answers a `Thread` from inside its worker; bytes that a job returns are handed over. */
export function serveJobs(jobs: Jobs): void {
  const worker = self as unknown as Worker;
  worker.onmessage = async ({ data: { id, name, args } }) => {
    const began = performance.now();
    const outcome = await Promise.try(() => jobs[name](...args))
      .then((value) => ({ value }), (error) => ({ error, value: undefined }));
    const given = outcome.value instanceof Uint8Array ? [outcome.value.buffer as ArrayBuffer] : [];
    worker.postMessage({ id, ...outcome, took: performance.now() - began }, given);
  };
}
