import { Hono } from "hono";
import { me } from "./account/me.tsx";
import { seeParent } from "./answers.ts";
import { files } from "./assets/files.ts";
import { challenges } from "./challenges/challenges.tsx";
import { assignments } from "./classes/assignments.tsx";
import { classes } from "./classes/classes.tsx";
import { joining } from "./classes/join.tsx";
import { daily } from "./daily/daily.tsx";
import { decks } from "./decks/decks.tsx";
import type { Dependencies } from "./dependencies.ts";
import { embed } from "./embed/embed.tsx";
import type { Env } from "./env.ts";
import { pictures } from "./games/faces.ts";
import { games } from "./games/games.tsx";
import { setup } from "./games/setup/setup.tsx";
import { journey } from "./journey/journey.tsx";
import { learning } from "./learning/learning.tsx";
import { compress } from "./middleware/compress.ts";
import { provide } from "./middleware/dependencies.ts";
import { answerError } from "./middleware/errors.tsx";
import { identifyFrame } from "./middleware/frame.ts";
import { identifyMember } from "./middleware/member.ts";
import { identifyPlayer } from "./middleware/player.ts";
import { rateLimit } from "./middleware/rate_limit.ts";
import { logRequests } from "./middleware/request_log.ts";
import { markAsOurs, noStore, safetyHeaders, sameOrigin } from "./middleware/safety.ts";
import { describeViewer, detectLanguage } from "./middleware/viewer.ts";
import { nothingHere } from "./refusal.ts";
import { shortLinks } from "./rooms/short_links.ts";
import { home } from "./site/home.tsx";
import { preferences } from "./site/preferences.tsx";
import { site } from "./site/site.tsx";

/**
 * Builds the app from its dependencies: first the middleware for every request, then the routes.
 */
export function createApp(deps: Dependencies): Hono<Env> {
  const app = new Hono<Env>({ strict: false });

  app.use(provide(deps));
  if (deps.site.logsRequests) app.use(logRequests);
  app.use(safetyHeaders, markAsOurs, noStore, compress);
  // The viewer comes before the guards, because a refusal is drawn in the viewer's language.
  app.use(detectLanguage, describeViewer);
  app.use(rateLimit("requests"), sameOrigin, identifyFrame, identifyPlayer, identifyMember);

  app.route("/", home);
  app.route("/", site);
  app.route("/new", setup);
  app.route("/games", games);
  app.route("/pictures", pictures);
  app.route("/r", shortLinks);
  app.route("/daily", daily);
  app.route("/journey", journey);
  app.route("/challenges", challenges);
  app.route("/decks", decks);
  app.route("/learn", learning);
  app.route("/assignments", assignments);
  app.route("/classes", classes);
  app.route("/join", joining);
  app.route("/embed", embed);
  app.route("/me", me);
  app.route("/preferences", preferences);
  app.route("/static", files);

  // A refused form leaves its POST address in the address bar. A GET of one that no route above
  // answers goes to the page that the address belongs to.
  const posted = app.routes.filter(({ method }) => method === "POST").map(({ path }) => path);
  app.on("GET", [...new Set(posted)], seeParent);

  app.notFound((c) => answerError(nothingHere(), c));
  app.onError(answerError);
  return app;
}
