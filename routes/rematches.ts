import type { Game } from "../game/game.ts";
import { newGame, type Plan, practicePlan, rematchPlan } from "../game/new_game.ts";
import { sit } from "../game/seats.ts";
import { isDecided } from "../game/table.ts";
import { pairsToDeal } from "../store/decks.ts";
import { addGame, changeGame } from "../store/games.ts";
import { GAMES } from "../store/kinds.ts";
import { seatedPlayer, visibleGame } from "./access.ts";
import { commit } from "./action.tsx";
import { seeOther } from "./http/answer.ts";
import { countAgainst } from "./http/rate.ts";
import type { Handler, Routes, Visit } from "./http/visit.ts";

type Planner = (played: Game, player: string, visit: Visit) => Plan | Promise<Plan>;

/** The games that follow from a finished one. */
export const rematchRoutes: Routes = {
  "POST /games/:id/rematch": sequel(async (played, player, { world }) =>
    rematchPlan(played, player, await pairsToDeal(world.store, played.options.deck))
  ),
  "POST /games/:id/practice": sequel(practicePlan),
};

function sequel(plan: Planner): Handler {
  return async (visit) => {
    countAgainst(visit, "starts");
    const { store, clock, random } = visit.world;
    const played = await visibleGame(visit);
    const player = seatedPlayer(visit, played);
    if (!isDecided(played)) return seeOther(visit, `/games/${played.id}`);
    const next = newGame(await plan(played, player, visit), clock.now(), random);
    if (next.options.online) return seeOther(visit, `/games/${await meetAgain(visit, next)}`);
    await store.change((draft) => addGame(draft, next));
    return seeOther(visit, `/games/${next.id}`);
  };
}

// The first to ask opens the next room; everyone after them takes the seat kept for them in it.
async function meetAgain(visit: Visit, next: Game): Promise<string> {
  const { game: { rematch } } = await commit(visit, async (game, _now, draft) => {
    const called = game.rematch && await draft.read(GAMES, [game.rematch]);
    if (called && !isDecided(called)) return { game };
    addGame(draft, next);
    return { game: { ...game, rematch: next.id, edits: game.edits + 1 } };
  });
  await changeGame(visit.world.store, rematch!, (room, now) => sit(room, next.host, "", now));
  return rematch!;
}
