import { layoutOf, placeOf } from "../../game/layout.ts";
import { lastPick } from "../../game/log.ts";
import type { Outcome } from "../../game/play.ts";
import { sight } from "../../game/sight.ts";
import { GameView } from "../../views/games/page.tsx";
import { gameAddress } from "../../views/games/props.ts";
import { seeOther } from "../answers.ts";
import type { Ctx, Redraw } from "../env.ts";
import { visibleGame } from "./access.ts";
import { nearestPlane, readShown, type Shown } from "./play_forms.ts";

/** Answers an action: htmx gets the board, and a plain form is sent back to the game's page. */
export function showBoard(
  c: Ctx,
  { game, ignored, card = lastPick(game) }: Outcome & { card?: number },
  { plane, typing, at }: Shown,
): Response | Promise<Response> {
  const viewer = c.get("viewer");
  const shown = nearestPlane(game, plane) ?? placeOf(layoutOf(game.options), card).plane;
  const page = { plane: shown, ignored, typing, typed: ignored && at };
  if (!viewer.fragment) return seeOther(c, gameAddress(game, page));
  const seen = sight(game, c.get("player"), c.get("world").clock.now());
  return c.html(<GameView viewer={viewer} sight={seen} page={page} />);
}

/** Draws the board again after a refused action, with what was typed still in its field. */
export const boardAgain: Redraw = async (c, fields, problem) => {
  const { world: { clock }, viewer, player } = c.var;
  const game = await visibleGame(c);
  const plane = nearestPlane(game, readShown(fields).plane) ?? 1;
  const typed = fields.get("at") ?? fields.get("name") ?? undefined;
  const page = { plane, problem, typed, typing: fields.has("at") };
  return <GameView viewer={viewer} sight={sight(game, player, clock.now())} page={page} />;
};
