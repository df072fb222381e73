import { setTimeout as sleep } from "node:timers/promises";
import { SingleFlight } from "@/lib/single_flight.ts";
import { type Kind, YEAR } from "./kind.ts";
import type { Store } from "./store.ts";

/** Long work on one record, such as a player or an assignment. It must be safe to run twice. */
export interface Job {
  run(store: Store, id: string): Promise<void>;
  /** Set if it erases personal data, whose copies in the database's journal are then wiped too. */
  erases?: true;
}

/** The jobs that have been asked for and not yet finished, by the job's name and the record's id. */
export const JOBS: Kind<true> = { name: "jobs", kept: () => YEAR };

/** For how long a request waits for its job before it is answered, and the pause before a retry. */
export const JOB_TIMES = { waitMs: 500, retryMs: 60_000 };

interface Host {
  store: Store;
  /** Aborted when the server is stopping. */
  closing: AbortSignal;
  log(line: string): void;
}

/**
 * Runs work that takes many commits. A job is stored before it begins and removed when it ends, so
 * one that a crash has interrupted is found and finished after the next start.
 */
export class Jobs<Name extends string> {
  readonly #host: Host;
  readonly #jobs: Record<Name, Job>;
  readonly #running = new SingleFlight<void>();
  #retry?: ReturnType<typeof setTimeout>;

  constructor(host: Host, jobs: Record<Name, Job>) {
    this.#host = host;
    this.#jobs = jobs;
  }

  /** Stores a job and runs it. A short one is finished on return, and a long one goes on. */
  async start(name: Name, id: string): Promise<void> {
    await this.#host.store.change((draft) => draft.put(JOBS, [name, id], true));
    const run = this.#run(name, id);
    const waiting = new AbortController();
    let isAnswered = false;
    // An error before the response is thrown to the request, which logs it.
    run.catch((error) => this.#retryLater(isAnswered ? `${name}: ${error.message}` : undefined));
    try {
      await Promise.race([run, sleep(JOB_TIMES.waitMs, undefined, { signal: waiting.signal })]);
    } finally {
      isAnswered = true;
      waiting.abort();
    }
  }

  /** Drops a job that has failed, so that it is not tried again. One that is running is waited for. */
  async cancel(name: Name, id: string): Promise<void> {
    await this.#running.join(`${name} ${id}`, () => Promise.resolve()).catch(() => {});
    await this.#host.store.remove(JOBS, [name, id]);
  }

  /** Tells whether a job has been asked for and is not finished. */
  isPending(name: Name, id: string): Promise<boolean> {
    return this.#host.store.has(JOBS, [name, id]);
  }

  /** Finishes the stored jobs, one after another, and tries again later if any fails. */
  async resume(): Promise<void> {
    // A store that cannot be read just now is reported by the requests that need it.
    const stored = await this.#host.store.list(JOBS, []).catch(() => this.#retryLater());
    for (const { ids } of stored ?? []) {
      const [name, id] = ids as [Name, string];
      // A later release may have stored a job that this one does not know.
      if (!(name in this.#jobs)) continue;
      await this.#run(name, id).catch((error) => this.#retryLater(`${name}: ${error.message}`));
    }
  }

  #run(name: Name, id: string): Promise<void> {
    const { store } = this.#host;
    return this.#running.join(`${name} ${id}`, async () => {
      if (!await this.isPending(name, id)) return;
      await this.#jobs[name].run(store, id);
      await store.remove(JOBS, [name, id]);
      // This comes last, because the job's own record held the erased id.
      if (this.#jobs[name].erases) await store.scrub();
    });
  }

  #retryLater(failure?: string): void {
    const { closing, log } = this.#host;
    if (closing.aborted) return;
    if (failure) log(`A job failed, and will be tried again: ${failure}`);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => closing.aborted || this.resume(), JOB_TIMES.retryMs);
    Deno.unrefTimer(this.#retry);
  }
}
