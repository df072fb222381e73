import { HelpPage } from "../views/site/help.tsx";
import { HomePage } from "../views/site/home.tsx";
import { resumable } from "./access.ts";
import { answer, html } from "./http/answer.ts";
import type { Routes, Visit } from "./http/visit.ts";

const RESUMED_AT_HOME = 3;

/** The home page, the help and the health check. */
export const siteRoutes: Routes = {
  "GET /": showHome,
  "GET /help": (visit) => html(visit, <HelpPage viewer={visit.viewer} />),
  "GET /healthz": checkHealth,
};

async function showHome(visit: Visit): Promise<Response> {
  const recent = await resumable(visit, RESUMED_AT_HOME);
  // A board that was only looked at is worth going back to only while it is the latest.
  const games = recent.filter(({ last, open, options, daily }, index) => {
    return index === 0 || last || open.length > 0 || options.online || daily;
  });
  return html(visit, <HomePage viewer={visit.viewer} games={games} />);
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
