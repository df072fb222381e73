import { Counts } from "./http/counts.ts";
import { Lanes } from "./http/lanes.ts";
import { Feeds } from "./live/feeds.ts";
import { Waits } from "./live/waits.ts";
import type { World } from "./world.ts";

/** The world, and the little that one instance keeps in memory, none of which is game state. */
export interface Services extends World {
  counts: Counts;
  uploads: Lanes;
  feeds: Feeds;
  waits: Waits;
}

const UPLOADS_AT_ONCE_PER_ADDRESS = 4;

/** Sets up an instance's own services. */
export function servicesFor(world: World): Services {
  return {
    ...world,
    counts: new Counts(),
    uploads: new Lanes(UPLOADS_AT_ONCE_PER_ADDRESS),
    feeds: new Feeds(world),
    waits: new Waits(world),
  };
}
