import { Hono } from "hono";
import { replayStep } from "../../game/review/replay.ts";
import { tableAt } from "../../game/table.ts";
import { keepGame } from "../../store/records/games.ts";
import { ReplayFragment, ReplayPage } from "../../views/games/replay.tsx";
import type { Env } from "../env.ts";
import { readHint } from "../fields.ts";
import { Refusal } from "../refusal.ts";
import { visibleGame } from "./access.ts";

/** A finished game, step by step. */
export const replay: Hono<Env> = new Hono<Env>();

replay.get("/replay", async (c) => {
  const { world: { store, clock }, viewer } = c.var;
  const game = await visibleGame(c);
  if (tableAt(game, clock.now()).phase !== "over") throw new Refusal(404, "problems.noReplayYet");
  await keepGame(store, game);
  const step = replayStep(game, readHint(c.req.query("move")) ?? 0);
  const View = viewer.fragment ? ReplayFragment : ReplayPage;
  return c.html(<View viewer={viewer} step={step} />);
});
