import type { MiddlewareHandler } from "hono";
import type { Env, Instance } from "../env.ts";
import { Feeds } from "../live/feeds.ts";
import { Waits } from "../live/waits.ts";
import type { World } from "../world.ts";
import { Counts } from "./counts.ts";
import { Lanes } from "./lanes.ts";

const UPLOADS_AT_ONCE_PER_ADDRESS = 4;

/** Hands every request the world, and what this instance of the app keeps in memory. */
export function provide(world: World): MiddlewareHandler<Env> {
  const instance: Instance = {
    rateCounts: new Counts(),
    uploadLanes: new Lanes(UPLOADS_AT_ONCE_PER_ADDRESS),
    classLanes: new Lanes(1),
    feeds: new Feeds(world),
    waits: new Waits(world),
  };
  return (c, next) => {
    c.set("world", world);
    c.set("instance", instance);
    return next();
  };
}
