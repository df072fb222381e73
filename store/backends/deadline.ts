import { withTimeout } from "@/lib/timeout.ts";
import type { Backend } from "./backend.ts";
import type { Throttle } from "./throttle.ts";

/** Makes a back end fail when it does not answer in time, though a late commit may still apply. */
export function withDeadline(backend: Backend, milliseconds: number, throttle?: Throttle): Backend {
  const late = () => new Error(`no answer in ${milliseconds / 1000} seconds`);
  const timely = <T>(call: () => Promise<T>) =>
    withTimeout(milliseconds, throttle ? throttle.run(call) : call(), late);
  return {
    get: (key) => timely(() => backend.get(key)),
    peek: backend.peek && ((key) => timely(() => backend.peek!(key))),
    list: (prefix, range) => timely(() => backend.list(prefix, range)),
    commit: (checks, writes) => timely(() => backend.commit(checks, writes)),
    watch: (key, changed) => backend.watch(key, changed),
    scan: () => backend.scan(),
    size: () => backend.size(),
    expiredShare: backend.expiredShare?.bind(backend),
    sweep: backend.sweep?.bind(backend),
    scrub: backend.scrub && (() => timely(() => backend.scrub!())),
    close: () => backend.close(),
  };
}
