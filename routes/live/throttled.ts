import type { Clock } from "@/routes/dependencies.ts";
import type { Topic } from "./feed.ts";

type Watch = Topic<unknown>["watch"];

/** Throttles a watch: it calls back at once, and then at most once in each interval. */
export function throttled(clock: Clock, rest: number, watch: Watch): Watch {
  return (changed) => {
    let restsUntil = -Infinity;
    let cancel: (() => void) | undefined;
    const notify = () => {
      [restsUntil, cancel] = [clock.now() + rest, undefined];
      changed();
    };
    const unwatch = watch(() => {
      if (cancel) return;
      const wait = Math.min(restsUntil - clock.now(), rest);
      if (wait > 0) cancel = clock.after(wait, notify);
      else notify();
    });
    return () => {
      unwatch();
      cancel?.();
    };
  };
}
