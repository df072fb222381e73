import { Hono } from "hono";
import { isWorthResuming, sight } from "../../game/sight.ts";
import { unfinishedGames } from "../../store/records/games.ts";
import { profileOf } from "../../store/records/profiles.ts";
import type { FavouriteSetups } from "../../views/site/family.tsx";
import { HelpPage } from "../../views/site/help.tsx";
import { HomePage } from "../../views/site/home.tsx";
import { LibraryPage } from "../../views/site/library.tsx";
import { seeOther } from "../answers.ts";
import type { Ctx, Env } from "../env.ts";
import { drafted } from "../games/setup_draft.ts";

const RESUMED_AT_HOME = 3;

/** The home page, the library, the help and the health check. */
export const site: Hono<Env> = new Hono<Env>();

site.get("/", async (c) => {
  const { world: { store, clock }, viewer, player } = c.var;
  const unfinished = await unfinishedGames(store, player, RESUMED_AT_HOME);
  const games = unfinished.map((game) => sight(game, player, clock.now()))
    .filter((seen, index) => index === 0 || isWorthResuming(seen));
  return c.html(<HomePage viewer={viewer} games={games} favourites={await favouritesOf(c)} />);
});

site.get("/library", (c) => c.html(<LibraryPage viewer={c.var.viewer} />));

site.get("/help", (c) => c.html(<HelpPage viewer={c.var.viewer} />));

site.get("/favicon.ico", (c) => seeOther(c, c.var.viewer.assets.appIcon));

site.get("/healthz", async (c) => {
  const { store, site: { forgetful } } = c.var.world;
  const trouble = forgetful
    ? "The store does not outlast this instance"
    : await store.probe().catch((error: Error) => `The store is failing: ${error.message}`);
  return trouble ? c.text(`${trouble}\n`, 503) : c.text("ok\n");
});

// Each is settled afresh, since its deck may have shrunk or gone.
async function favouritesOf({ var: { world: { store }, player } }: Ctx): Promise<FavouriteSetups> {
  const { favourites = {} } = await profileOf(store, player);
  const settled = Object.entries(favourites).map(async ([name, fields]) => {
    return [name, await drafted(store, new URLSearchParams(fields))];
  });
  return Object.fromEntries(await Promise.all(settled));
}
