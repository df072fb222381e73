import { Hono } from "hono";
import { awayAt } from "../../game/absence.ts";
import type { Game } from "../../game/game.ts";
import { sight } from "../../game/sight.ts";
import { stampOf } from "../../game/stamp.ts";
import { tableAt } from "../../game/table.ts";
import { dueAt } from "../../game/tick.ts";
import { readGame, watchGame } from "../../store/records/games.ts";
import { GameFragment } from "../../views/games/page.tsx";
import type { Env } from "../env.ts";
import type { Topic } from "../live/feed.ts";
import { live } from "../live/stream.ts";
import { query } from "../middleware/form.ts";
import type { World } from "../world.ts";
import { visibleGame } from "./access.ts";
import { nearestPlane, readDisplay } from "./play_forms.ts";

/** A game, followed live. */
export const events: Hono<Env> = new Hono<Env>();

events.get("/events", query(readDisplay), async (c) => {
  const { world, viewer, player } = c.var;
  const game = await visibleGame(c);
  const page = { plane: nearestPlane(game, c.req.valid("query").plane) };
  return live(c, gameTopic(world, game.id), ({ game, now }) => {
    return (
      <GameFragment viewer={viewer} sight={sight(game, player, now)} page={{ ...page, now }} />
    );
  });
});

function gameTopic({ store, clock }: World, id: string): Topic<{ game: Game; now: number }> {
  return {
    name: `game ${id}`,
    watch: (changed) => watchGame(store, id, changed),
    async read() {
      const [game, now] = [await readGame(store, id), clock.now()];
      if (!game) return;
      const table = tableAt(game, now);
      // What is overdue waits for a tick, whose commit the watch will notice.
      const moments = [dueAt(game, table), awayAt(game, table)].filter((moment) => moment > now);
      const changesIn = Math.min(...moments) - now;
      return { value: { game, now }, stamp: stampOf(game, table), changesIn };
    },
  };
}
