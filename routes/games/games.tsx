import { Hono } from "hono";
import { favouriteIn } from "../../game/setup/favourites.ts";
import { addGame, keepGame, readGame } from "../../store/records/games.ts";
import { changeProfile } from "../../store/records/profiles.ts";
import { GAME_ACTIONS, to } from "../../views/addresses.ts";
import { seeOther } from "../answers.ts";
import type { Env } from "../env.ts";
import { idIn } from "../fields.ts";
import { ifRefused } from "../middleware/errors.tsx";
import { form, query } from "../middleware/form.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { idFor } from "../press.ts";
import { visibleGame } from "./access.ts";
import { gameView } from "./board.tsx";
import { breaks } from "./breaks.ts";
import { dealChosen } from "./deal.ts";
import { events } from "./events.tsx";
import { faces } from "./faces.ts";
import { play } from "./play.ts";
import { nearestPlane, readPage } from "./play_forms.ts";
import { replay } from "./replay.tsx";
import { rooms } from "./rooms.ts";
import { sequels } from "./sequels.ts";
import { setupAgain } from "./setup.tsx";
import { readSetup, type SetupForm } from "./setup_form.ts";
import { withTypedNumbers } from "./setup_typed.ts";

/** Dealing a game and showing it, with all that lies below a game's address. */
export const games: Hono<Env> = new Hono<Env>();

games.post("/", ifRefused(setupAgain), form(readPlay), rateLimit("starts"), async (c) => {
  const { choices, remembered } = c.req.valid("form");
  const favourite = favouriteIn(choices);
  const dealt = await dealChosen(c, choices);
  const game = { ...dealt, id: idFor(c, `game ${dealt.host} ${c.var.typed}`, dealt.id.length) };
  await c.var.world.store.change(async (draft) => {
    if (await readGame(draft, game.id)) return;
    addGame(draft, game);
    if (!remembered && !favourite) return;
    await changeProfile(draft, game.host, ({ setup, favourites }) => ({
      setup: remembered ?? setup,
      favourites: favourite ? { ...favourites, ...favourite } : favourites,
    }));
  });
  return seeOther(c, to.game(game.id));
});

games.get("/:id", query(readPage), async (c) => {
  const asked = c.req.valid("query");
  const game = await visibleGame(c);
  await keepGame(c.var.world.store, game);
  const page = {
    ...asked,
    plane: nearestPlane(game, asked.plane),
    typed: asked.at,
    stepped: asked.plane !== undefined,
  };
  return c.html(gameView(c, game, page));
});

games.route("/:id", play); // flips, ticks, start, resignation
games.route("/:id", breaks); // pause, resume
games.route("/:id", rooms); // seats, removals, offers
games.route("/:id", sequels); // rematch, practice, challenges
games.route("/:id", events);
games.route("/:id", replay);
games.route("/:id", faces);

// A refused form leaves its own address in the browser, and opening that leads back to its page.
games.get("/", (c) => seeOther(c, to.setup()));
for (const action of GAME_ACTIONS) {
  games.get(`/:id/${action}`, (c) => seeOther(c, to.game(idIn(c))));
}

function readPlay(fields: URLSearchParams): SetupForm {
  return readSetup(withTypedNumbers(fields));
}
