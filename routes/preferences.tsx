import { PreferencesPage } from "../views/site/preferences.tsx";
import { html, seeOther } from "./http/answer.ts";
import { readForm } from "./http/body.ts";
import { cookieLine } from "./http/cookies.ts";
import { preferencesCookie, preferring } from "./http/preferences.ts";
import { queryOf, type Routes, type Visit } from "./http/visit.ts";

/** A browser's theme, language and switches. */
export const preferenceRoutes: Routes = {
  "GET /preferences": show,
  "POST /preferences": prefer,
};

function show(visit: Visit): Response {
  const back = wayBack(visit, queryOf(visit));
  return html(visit, <PreferencesPage viewer={visit.viewer} back={back} />);
}

async function prefer(visit: Visit): Promise<Response> {
  const form = await readForm(visit.request);
  const chosen = preferencesCookie(preferring(visit.viewer.preferences, form));
  visit.cookies.push(cookieLine("preferences", chosen, visit.viewer.origin));
  return seeOther(visit, wayBack(visit, form));
}

// Only a plain path is taken, as anything else could send the browser to another site.
function wayBack({ request }: Visit, fields: URLSearchParams): string {
  const from = URL.parse(request.headers.get("referer") ?? "");
  const path = fields.get("back") ?? (from && from.pathname + from.search);
  return path?.match(/^\/(?![/\\])[\x21-\x7e]*$/)?.[0] ?? "/";
}
