import { Hono } from "hono";
import { type Race, raceOf } from "@/features/classes/race.ts";
import { readAssignment, standingOf, watchAssignment } from "@/features/classes/records.ts";
import type { Dependencies } from "@/routes/dependencies.ts";
import type { Env } from "@/routes/env.ts";
import type { Topic } from "@/routes/live/feed.ts";
import { live } from "@/routes/live/stream.ts";
import { throttled } from "@/routes/live/throttled.ts";
import { RaceView } from "@/views/classes/race.tsx";
import { ownAssignment } from "./access.ts";

const BETWEEN_UPDATES_MS = 500;

/** The projector's event stream, for the assignment's teacher. */
export const projector: Hono<Env> = new Hono<Env>();

projector.get("/events", async (c) => {
  const { deps, viewer } = c.var;
  const { id } = await ownAssignment(c);
  return live(c, raceTopic(deps, id), (race) => <RaceView viewer={viewer} race={race} />);
});

projector.get("/race", async (c) => {
  const standing = await standingOf(c.get("deps").store, await ownAssignment(c));
  return c.html(
    <RaceView viewer={c.get("viewer")} race={raceOf(standing, c.get("deps").clock.now())} />,
  );
});

function raceTopic({ store, clock }: Dependencies, id: string): Topic<Race> {
  return {
    name: `race ${id}`,
    watch: throttled(clock, BETWEEN_UPDATES_MS, (changed) => watchAssignment(store, id, changed)),
    async read() {
      const assignment = await readAssignment(store, id);
      const race = assignment && raceOf(await standingOf(store, assignment), clock.now());
      return race && { value: race, stamp: race.stamp, changesIn: Infinity };
    },
  };
}
