import { playerView } from "@/features/games/player_view.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { layoutOf, placeOf } from "@/game/layout.ts";
import { lastPick } from "@/game/log.ts";
import type { Outcome } from "@/game/play.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Redraw } from "@/routes/env.ts";
import { GameView } from "@/views/games/page.tsx";
import { gameAddress, type PageState } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { playerAt, visibleGame } from "./access.ts";
import { type Display, nearestPlane, readDisplay } from "./play_forms.ts";

/** What an action did, and the card whose plane to show if the form names none. */
export interface ActionOutcome extends Outcome {
  card?: number;
}

/** Answers an action: htmx gets the board, and a plain form is sent back to the game's page. */
export function showBoard(
  c: Ctx,
  { game, ignored, card = lastPick(game) }: ActionOutcome,
  { plane, typing, at }: Display,
): Response | Promise<Response> {
  const wanted = plane ?? placeOf(layoutOf(game.options), card).plane;
  const page = { plane: nearestPlane(game, wanted), ignored, typing, typed: ignored && at };
  if (!c.get("viewer").fragment) return seeOther(c, gameAddress(game, page));
  return c.html(gameView(c, game, page));
}

/** Renders the board again after a refused action, with what was typed still in its field. */
export const boardAgain: Redraw = async (c, fields, problem) => {
  const game = await visibleGame(c);
  const plane = nearestPlane(game, readDisplay(fields).plane);
  const typed = fields.get("at") ?? fields.get("name") ?? undefined;
  const page = { plane, problem, typed, typing: fields.has("at"), another: fields.has("another") };
  return gameView(c, game, page);
};

/** Renders a game as the request's player may see it now. */
export function gameView(c: Ctx, game: StoredGame, page: PageState): Html {
  const now = c.get("deps").clock.now();
  return (
    <GameView
      viewer={c.get("viewer")}
      view={playerView(game, playerAt(c, game), now)}
      page={{ ...page, now }}
    />
  );
}
