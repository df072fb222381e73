import type { Context } from "hono";
import { Hono } from "hono/tiny";
import { dailyRoutes } from "./daily.tsx";
import { deckRoutes } from "./decks.tsx";
import { deckFileRoutes } from "./deck_files.ts";
import { deviceRoutes } from "./devices.tsx";
import { fileRoutes } from "./files.ts";
import { formAddressRoutes } from "./form_addresses.ts";
import { gameRoutes } from "./games.ts";
import { refuseCrossSite } from "./http/cross_site.ts";
import { failure } from "./http/failure.tsx";
import { playerOf } from "./http/identity.ts";
import { countAgainst } from "./http/rate.ts";
import { found } from "./http/refusal.ts";
import { type App, type Handler, type Routes, visitOf } from "./http/visit.ts";
import { meRoutes } from "./me.tsx";
import { newGameRoutes } from "./new_games.tsx";
import { preferenceRoutes } from "./preferences.tsx";
import { rematchRoutes } from "./rematches.ts";
import { replayRoutes } from "./replays.tsx";
import { roomRoutes } from "./rooms.ts";
import { servicesFor } from "./services.ts";
import { siteRoutes } from "./site.tsx";
import type { World } from "./world.ts";

const ROUTES: Routes = {
  ...siteRoutes,
  ...preferenceRoutes,
  ...newGameRoutes,
  ...gameRoutes,
  ...roomRoutes,
  ...rematchRoutes,
  ...replayRoutes,
  ...dailyRoutes,
  ...deckRoutes,
  ...deckFileRoutes,
  ...meRoutes,
  ...deviceRoutes,
  ...fileRoutes,
  ...formAddressRoutes,
};

/** Builds the app on a world; every request passes the same guards on the way to its handler. */
export function createApp(world: World): App {
  const app: App = new Hono({ strict: false });
  const services = servicesFor(world);
  const guarded = (handler: Handler) => async (context: Context) => {
    const visit = await visitOf(services, context);
    try {
      countAgainst(visit, "requests");
      if (visit.request.method === "POST") refuseCrossSite(visit);
      visit.player = await playerOf(visit);
      return await handler(visit);
    } catch (error) {
      return failure(visit, error);
    }
  };
  for (const [route, handler] of Object.entries(ROUTES)) {
    const [method, path] = route.split(" ");
    app.on(method, path, guarded(handler));
  }
  return app.notFound(guarded(() => found<Response>(undefined)));
}
