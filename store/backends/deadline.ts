import type { Backend } from "./backend.ts";

/** Settles as `work` does, or rejects with `late()` once the time is up; the work itself goes on. */
export function within<T>(milliseconds: number, work: Promise<T>, late: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Makes a back end fail when it does not answer in time, though a late commit may still apply. */
export function withDeadline(backend: Backend, milliseconds: number): Backend {
  const late = () => new Error(`no answer in ${milliseconds / 1000} seconds`);
  return {
    get: (key) => within(milliseconds, backend.get(key), late),
    list: (prefix, range) => within(milliseconds, backend.list(prefix, range), late),
    commit: (checks, writes) => within(milliseconds, backend.commit(checks, writes), late),
    watch: (key, changed) => backend.watch(key, changed),
    sweep: backend.sweep?.bind(backend),
    close: () => backend.close(),
  };
}
