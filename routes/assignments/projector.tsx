import { Hono } from "hono";
import { type Race, raceOf } from "../../game/classes/race.ts";
import { readAssignment, standingOf } from "../../store/records/assignments.ts";
import { watchAssignment } from "../../store/records/progress.ts";
import { RaceView } from "../../views/assignments/race.tsx";
import type { Env } from "../env.ts";
import type { Topic } from "../live/feed.ts";
import { paced } from "../live/paced.ts";
import { live } from "../live/stream.ts";
import type { World } from "../world.ts";
import { ownAssignment } from "./access.ts";

const BETWEEN_UPDATES_MS = 500;

/** An assignment's race, followed live by its maker. */
export const projector: Hono<Env> = new Hono<Env>();

projector.get("/events", async (c) => {
  const { world, viewer } = c.var;
  const { id } = await ownAssignment(c);
  return live(c, raceTopic(world, id), (race) => <RaceView viewer={viewer} race={race} />);
});

projector.get("/race", async (c) => {
  const standing = await standingOf(c.var.world.store, await ownAssignment(c));
  return c.html(<RaceView viewer={c.var.viewer} race={raceOf(standing)} />);
});

function raceTopic({ store, clock }: World, id: string): Topic<Race> {
  return {
    name: `race ${id}`,
    watch: paced(clock, BETWEEN_UPDATES_MS, (changed) => watchAssignment(store, id, changed)),
    async read() {
      const assignment = await readAssignment(store, id);
      const race = assignment && raceOf(await standingOf(store, assignment));
      return race && { value: race, stamp: race.stamp, changesIn: Infinity };
    },
  };
}
