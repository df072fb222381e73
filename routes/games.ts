import { layoutOf } from "../game/layout.ts";
import { pick, proceed, REASONS } from "../game/play.ts";
import { resign, start } from "../game/start_and_leave.ts";
import { awaitedAt, tick } from "../game/tick.ts";
import { keepGame } from "../store/games.ts";
import { seatedPlayer, visibleGame } from "./access.ts";
import { type Acted, action, commit, gameView } from "./action.tsx";
import { readSwitch } from "./forms/fields.ts";
import { readCard, readPlane, readStamp, readTurn } from "./forms/pick.ts";
import { html } from "./http/answer.ts";
import { queryOf, type Routes, type Visit } from "./http/visit.ts";

const LONGEST_HOLD_MS = 2000;

/** A game's page and the actions of play. */
export const gameRoutes: Routes = {
  "GET /games/:id": show,
  "POST /games/:id/flips": action(flip),
  "POST /games/:id/ticks": action(holdAndTick),
  "POST /games/:id/start": action((visit) =>
    commit(visit, (game, now) => start(game, seatedPlayer(visit, game), now))
  ),
  "POST /games/:id/resignation": action((visit) =>
    commit(visit, (game, now) => resign(game, seatedPlayer(visit, game), now))
  ),
};

async function show(visit: Visit): Promise<Response> {
  const game = await visibleGame(visit);
  const query = queryOf(visit);
  await keepGame(visit.world.store, game);
  const look = {
    plane: readPlane(query, layoutOf(game.options)) ?? 1,
    ignored: REASONS.find((reason) => reason === query.get("ignored")),
    typing: query.has("typing"),
  };
  return html(visit, gameView(visit, game, look));
}

function flip(visit: Visit, form: URLSearchParams): Promise<Acted> {
  return commit(visit, (game, now) => {
    const player = seatedPlayer(visit, game);
    const card = readCard(form, layoutOf(game.options));
    const { game: after, ignored } = pick(game, { player, card, turn: readTurn(form) }, now);
    return { game: after, ignored, card };
  });
}

async function holdAndTick(visit: Visit, form: URLSearchParams): Promise<Acted> {
  const { clock, waits, random } = visit.world;
  const { game, due } = await commit(visit, (game, now) => {
    const player = seatedPlayer(visit, game);
    const after = readSwitch(form, "now") ? proceed(game, player, now).game : game;
    return { game: after, due: after === game ? awaitedAt(game, now, readStamp(form)) : Infinity };
  });
  if (due === Infinity) return { game };
  await waits.until(Math.min(due, clock.now() + LONGEST_HOLD_MS));
  return commit(visit, (game, now) => ({ game: tick(game, now, random) }));
}
