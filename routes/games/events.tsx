import { Hono } from "hono";
import { playerView } from "@/features/games/player_view.ts";
import { readGame, watchGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { awayAt } from "@/game/absence.ts";
import { stampOf } from "@/game/stamp.ts";
import { tableAt } from "@/game/table.ts";
import { dueAt } from "@/game/tick.ts";
import type { Dependencies } from "@/routes/dependencies.ts";
import type { Env } from "@/routes/env.ts";
import type { Topic } from "@/routes/live/feed.ts";
import { live } from "@/routes/live/stream.ts";
import { query } from "@/routes/middleware/form.ts";
import { GameFragment } from "@/views/games/page.tsx";
import { playerAt, visibleGame } from "./access.ts";
import { nearestPlane, readDisplay } from "./play_forms.ts";

/** A game, followed live. */
export const events: Hono<Env> = new Hono<Env>();

events.get("/events", query(readDisplay), async (c) => {
  const { deps, viewer } = c.var;
  const game = await visibleGame(c);
  const player = playerAt(c, game);
  const page = { plane: nearestPlane(game, c.req.valid("query").plane) };
  return live(c, gameTopic(deps, game.id), ({ game, now }) => {
    return (
      <GameFragment viewer={viewer} view={playerView(game, player, now)} page={{ ...page, now }} />
    );
  });
});

function gameTopic(
  { store, clock }: Dependencies,
  id: string,
): Topic<{ game: StoredGame; now: number }> {
  return {
    name: `game ${id}`,
    watch: (changed) => watchGame(store, id, changed),
    async read() {
      const [game, now] = [await readGame(store, id), clock.now()];
      if (!game) return;
      const table = tableAt(game, now);
      // An overdue move needs no timer here: a tick will commit it, and the watch will notice.
      const moments = [dueAt(game, table), awayAt(game, table)].filter((moment) => moment > now);
      const changesIn = Math.min(...moments) - now;
      return { value: { game, now }, stamp: stampOf(game, table), changesIn };
    },
  };
}
