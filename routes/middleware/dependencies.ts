import type { MiddlewareHandler } from "hono";
import { Rankings } from "@/features/daily/rankings.ts";
import { JOB_LIST } from "@/features/jobs.ts";
import { KeyedQueue } from "@/lib/queue.ts";
import { HeavyWork } from "@/routes/decks/heavy_work.ts";
import type { Dependencies } from "@/routes/dependencies.ts";
import type { Env, Instance } from "@/routes/env.ts";
import { HeldTicks } from "@/routes/games/held_ticks.ts";
import { PictureSheets } from "@/routes/games/picture_sheets.ts";
import { Feeds } from "@/routes/live/feeds.ts";
import { Jobs } from "@/store/jobs.ts";
import { MinuteCounter } from "./minute_counter.ts";
import { Usage } from "./usage.ts";

/**
 * Hands every request the dependencies, and what this instance of the app keeps in memory. It also
 * resumes the jobs that an earlier instance left unfinished.
 */
export function provide(deps: Dependencies): MiddlewareHandler<Env> {
  const instance: Instance = {
    rateCounts: new MinuteCounter(),
    recordQueue: new KeyedQueue(1),
    heavyWork: new HeavyWork(),
    usage: new Usage(() => deps.store.size()),
    pictureSheets: new PictureSheets(deps.store),
    jobs: new Jobs(deps, JOB_LIST),
    rankings: new Rankings(deps.store),
    feeds: new Feeds(deps),
    heldTicks: new HeldTicks(deps),
  };
  deps.store.onDamage((record) =>
    deps.log(`The record ${record} is damaged, and counts as missing.`)
  );
  instance.jobs.resume();
  return (c, next) => {
    c.set("deps", deps);
    c.set("instance", instance);
    return next();
  };
}
