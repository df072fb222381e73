import { type Sight, sight } from "../game/sight.ts";
import { unfinishedGames } from "../store/games.ts";
import { HelpPage } from "../views/pages/help.tsx";
import { HomePage } from "../views/pages/home.tsx";
import { PreferencesPage } from "../views/pages/preferences.tsx";
import { answer, html, seeOther } from "./http/answer.ts";
import { readForm } from "./http/body.ts";
import { cookieLine } from "./http/cookies.ts";
import { preferencesCookie, preferring } from "./http/preferences.ts";
import { queryOf, type Routes, type Visit } from "./http/visit.ts";

const RESUMED_AT_HOME = 3;

/** The home page, the help, the player's preferences and the health check. */
export const siteRoutes: Routes = {
  "GET /": async (visit) =>
    html(visit, <HomePage viewer={visit.viewer} games={await resumable(visit, RESUMED_AT_HOME)} />),
  "GET /help": (visit) => html(visit, <HelpPage viewer={visit.viewer} />),
  "GET /preferences": (visit) =>
    html(
      visit,
      <PreferencesPage viewer={visit.viewer} back={wayBack(visit, queryOf(visit))} />,
    ),
  "POST /preferences": prefer,
  "GET /healthz": checkHealth,
};

/** Returns the games that the visit's player can go back to. */
export async function resumable({ world, player }: Visit, most: number): Promise<Sight[]> {
  const games = player ? await unfinishedGames(world.store, player, most) : [];
  const sights = games.map((game) => sight(game, player, world.clock.now()));
  return sights.filter(({ role }) => role.playing);
}

async function prefer(visit: Visit): Promise<Response> {
  const form = await readForm(visit.request);
  const chosen = preferencesCookie(preferring(visit.viewer.preferences, form));
  visit.cookies.push(cookieLine("preferences", chosen, visit.viewer.origin));
  return seeOther(visit, wayBack(visit, form));
}

async function checkHealth(visit: Visit): Promise<Response> {
  const { store, site } = visit.world;
  const trouble = site.forgetful
    ? "The store does not outlast this instance"
    : await store.probe().catch((error: Error) => `The store is failing: ${error.message}`);
  return answer(
    visit,
    `${trouble ?? "ok"}\n`,
    { "content-type": "text/plain" },
    trouble ? 503 : 200,
  );
}

// Only a plain path is taken, as anything else could send the browser to another site.
function wayBack({ request }: Visit, fields: URLSearchParams): string {
  const from = URL.parse(request.headers.get("referer") ?? "");
  const path = fields.get("back") ?? (from && from.pathname + from.search);
  return path?.match(/^\/(?![/\\])[\x21-\x7e]*$/)?.[0] ?? "/";
}
