import { Hono } from "hono";
import { renewGame } from "@/features/games/records.ts";
import { replayStep } from "@/features/games/replay.ts";
import { tableAt } from "@/game/table.ts";
import type { Env } from "@/routes/env.ts";
import { readOptionalNumber } from "@/routes/fields.ts";
import { Refusal } from "@/routes/refusal.ts";
import { ReplayFragment, ReplayPage } from "@/views/games/replay/replay.tsx";
import { visibleGame } from "./access.ts";

/** A finished game, step by step. */
export const replay: Hono<Env> = new Hono<Env>();

replay.get("/replay", async (c) => {
  const { deps: { store, clock }, viewer } = c.var;
  const game = await visibleGame(c);
  if (tableAt(game, clock.now()).phase !== "over") throw new Refusal(404, "problems.noReplayYet");
  await renewGame(store, game);
  const step = replayStep(game, readOptionalNumber(c.req.query("move")) ?? 0);
  const View = viewer.fragment ? ReplayFragment : ReplayPage;
  return c.html(<View viewer={viewer} step={step} />);
});
