import { Hono } from "hono";
import { changeProfile } from "@/features/account/profiles.ts";
import { orderOf } from "@/features/games/order.ts";
import { addGame, readGame, renewGame, unfinishedGames } from "@/features/games/records.ts";
import { favouriteIn } from "@/features/games/setup/favourites.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Env } from "@/routes/env.ts";
import { idFor } from "@/routes/idempotency.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form, query } from "@/routes/middleware/form.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { rooms } from "@/routes/rooms/seats.ts";
import { to } from "@/views/addresses.ts";
import { explainRemoval, seatedPlayer, visibleGame } from "./access.ts";
import { gameView } from "./board.tsx";
import { dealChosen } from "./deal.ts";
import { events } from "./events.tsx";
import { faces } from "./faces.ts";
import { followUps } from "./follow_ups.ts";
import { pausing } from "./pausing.ts";
import { play } from "./play.ts";
import { nearestPlane, readPage } from "./play_forms.ts";
import { replay } from "./replay.tsx";
import { readSetup, type SetupForm } from "./setup/form.ts";
import { setupAgain } from "./setup/setup.tsx";
import { withTypedNumbers } from "./setup/typed_numbers.ts";

/** Dealing and showing a game, and all the routes below its address. */
export const games: Hono<Env> = new Hono<Env>();

games.post("/", ifRefused(setupAgain), form(readPlay), limitCreation("starts"), async (c) => {
  const { choices, remembered } = c.req.valid("form");
  const favourite = favouriteIn(choices);
  const dealt = await dealChosen(c, choices);
  const game = { ...dealt, id: idFor(c, `game ${dealt.host} ${c.get("typed")}`, dealt.id.length) };
  await c.get("deps").store.change(async (draft) => {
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

games.use("/:id/*", explainRemoval);

games.get("/:id", query(readPage), async (c) => {
  const asked = c.req.valid("query");
  const game = await visibleGame(c);
  await renewGame(c.get("deps").store, game);
  const page = {
    ...asked,
    plane: nearestPlane(game, asked.plane),
    typed: asked.at,
    stepped: asked.plane !== undefined,
  };
  return c.html(gameView(c, game, page));
});

games.post("/:id/dismissal", async (c) => {
  const [{ store }, game] = [c.get("deps"), await visibleGame(c)];
  const player = seatedPlayer(c, game);
  // A later game is hidden too, or it would take this one's place at once.
  const [latest = game] = await unfinishedGames(store, player, 1);
  await store.change((draft) =>
    changeProfile(draft, player, () => ({ hiddenUpTo: orderOf(latest) }))
  );
  return seeOther(c, to.home);
});

games.route("/:id", play); // flips, ticks, start, resignation
games.route("/:id", pausing); // pause, resume
games.route("/:id", rooms); // seats, removals, offers
games.route("/:id", followUps); // rematch, practice, challenges
games.route("/:id", events);
games.route("/:id", replay);
games.route("/:id", faces);

// A refused form leaves its POST address in the address bar, so a GET of it redirects to the page.
games.get("/", (c) => seeOther(c, to.setup()));

function readPlay(fields: URLSearchParams): SetupForm {
  return readSetup(withTypedNumbers(fields));
}
