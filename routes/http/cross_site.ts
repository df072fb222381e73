import { Refusal } from "./refusal.ts";
import type { Visit } from "./visit.ts";

/** Refuses a POST that a browser sent from another site; a script sends neither header. */
export function refuseCrossSite({ request, world }: Visit): void {
  const site = request.headers.get("sec-fetch-site");
  const origin = request.headers.get("origin");
  // Over plain HTTP, as on a home network, browsers send only Origin.
  const own = site
    ? site === "same-origin" || site === "none"
    : origin === null || origin === world.site.origin || isOwnHost(origin, request.url);
  if (!own) throw new Refusal(403, (t) => t("problems.crossSite"));
}

function isOwnHost(origin: string, url: string): boolean {
  return url.startsWith(`${origin}/`) || URL.parse(origin)?.host === new URL(url).host;
}
