import type { Game } from "../game/game.ts";
import { layoutOf, placeOf } from "../game/layout.ts";
import { lastPick } from "../game/log.ts";
import type { Outcome } from "../game/play.ts";
import { sight } from "../game/sight.ts";
import { changeGame, type Rule } from "../store/games.ts";
import { GameFragment, GamePage } from "../views/games/page.tsx";
import { gameAddress, type PageState } from "../views/games/props.ts";
import type { Html } from "../views/html.ts";
import type { Problem } from "../views/viewer.ts";
import { visibleGame } from "./access.ts";
import { readPlane } from "./forms/pick.ts";
import { html, seeOther } from "./http/answer.ts";
import { readForm } from "./http/body.ts";
import { keepingForm } from "./http/failure.tsx";
import { found } from "./http/refusal.ts";
import { type Handler, idOf, type Visit } from "./http/visit.ts";

/** What an action did, and the card that it was about. */
export interface Acted extends Outcome {
  card?: number;
}

/** Does what a form asks to the game in the path. */
export type Action = (visit: Visit, form: URLSearchParams) => Promise<Acted>;

/** Makes a route of an action, which answers with the board or sends the browser back to it. */
export function action(act: Action): Handler {
  return async (visit) => {
    const form = await readForm(visit.request);
    const work = async () => answerAction(visit, form, await act(visit, form));
    return keepingForm(visit, work, (problem) => refusedView(visit, form, problem));
  };
}

/** Applies a rule to the game in the path, and commits what it changes. */
export async function commit<T extends Outcome>(visit: Visit, rule: Rule<T>): Promise<T> {
  return found(await changeGame(visit.world.store, idOf(visit), rule));
}

/** Draws a game for a visit, as a fragment or a whole page. */
export function gameView(visit: Visit, game: Game, look: PageState): Html {
  const seen = sight(game, visit.player, visit.world.clock.now());
  const View = visit.viewer.fragment ? GameFragment : GamePage;
  return <View viewer={visit.viewer} sight={seen} page={look} />;
}

function answerAction(visit: Visit, form: URLSearchParams, acted: Acted): Response {
  const { game, ignored } = acted;
  const layout = layoutOf(game.options);
  const look = {
    plane: readPlane(form, layout) ?? placeOf(layout, acted.card ?? lastPick(game)).plane,
    ignored,
    typing: form.has("at") || form.has("typing"),
  };
  if (visit.viewer.fragment) return html(visit, gameView(visit, game, look));
  return seeOther(visit, gameAddress(game, look));
}

async function refusedView(visit: Visit, form: URLSearchParams, problem: Problem): Promise<Html> {
  const game = await visibleGame(visit);
  const plane = readPlane(form, layoutOf(game.options)) ?? 1;
  const typed = form.get("at") ?? form.get("name") ?? undefined;
  return gameView(visit, game, { plane, problem, typed, typing: form.has("at") });
}
