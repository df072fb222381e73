import { replayStep } from "../game/replay.ts";
import { tableAt } from "../game/table.ts";
import { keepGame } from "../store/games.ts";
import { ReplayFragment, ReplayPage } from "../views/games/replay.tsx";
import { visibleGame } from "./access.ts";
import { html } from "./http/answer.ts";
import { Refusal } from "./http/refusal.ts";
import { queryOf, type Routes, type Visit } from "./http/visit.ts";

/** A finished game, step by step. */
export const replayRoutes: Routes = { "GET /games/:id/replay": showStep };

async function showStep(visit: Visit): Promise<Response> {
  const { store, clock } = visit.world;
  const game = await visibleGame(visit);
  if (tableAt(game, clock.now()).phase !== "over") {
    throw new Refusal(404, (t) => t("problems.noReplayYet"));
  }
  await keepGame(store, game);
  const step = replayStep(game, parseInt(queryOf(visit).get("move") ?? "") || 0);
  const View = visit.viewer.fragment ? ReplayFragment : ReplayPage;
  return html(visit, <View viewer={visit.viewer} step={step} />);
}
