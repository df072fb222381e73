import type { MiddlewareHandler } from "hono";
import { Rankings } from "../../store/rankings.ts";
import { Usage } from "../decks/usage.ts";
import { Workload } from "../decks/workload.ts";
import type { Env, Instance } from "../env.ts";
import { PictureSheets } from "../games/picture_sheets.ts";
import { Feeds } from "../live/feeds.ts";
import { Waits } from "../live/waits.ts";
import type { World } from "../world.ts";
import { Counts } from "./counts.ts";
import { Lanes } from "./lanes.ts";

/** Hands every request the world, and what this instance of the app keeps in memory. */
export function provide(world: World): MiddlewareHandler<Env> {
  const instance: Instance = {
    rateCounts: new Counts(),
    classLanes: new Lanes(1),
    workload: new Workload(),
    usage: new Usage(),
    pictureSheets: new PictureSheets(world.store),
    rankings: new Rankings(world.store),
    feeds: new Feeds(world),
    waits: new Waits(world),
  };
  return (c, next) => {
    c.set("world", world);
    c.set("instance", instance);
    return next();
  };
}
