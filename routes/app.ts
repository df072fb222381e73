import { Hono } from "hono";
import { files } from "./assets/files.ts";
import { assignments } from "./assignments/assignments.tsx";
import { joining } from "./assignments/join.tsx";
import { challenges } from "./challenges/challenges.tsx";
import { daily } from "./daily/daily.tsx";
import { decks } from "./decks/decks.tsx";
import { embed } from "./embed/embed.tsx";
import type { Env } from "./env.ts";
import { pictures } from "./games/faces.ts";
import { games } from "./games/games.tsx";
import { setup } from "./games/setup.tsx";
import { shortLinks } from "./games/short_links.ts";
import { journey } from "./journey/journey.tsx";
import { me } from "./me/me.tsx";
import { compress } from "./middleware/compress.ts";
import { answerError } from "./middleware/errors.tsx";
import { identifyFrame } from "./middleware/frame.ts";
import { identifyPlayer } from "./middleware/player.ts";
import { rateLimit } from "./middleware/rate_limit.ts";
import { markAsOurs, noStore, safetyHeaders } from "./middleware/safety.ts";
import { sameOrigin } from "./middleware/same_origin.ts";
import { describeViewer, detectLanguage } from "./middleware/viewer.ts";
import { provide } from "./middleware/world.ts";
import { nothingHere } from "./refusal.ts";
import { home } from "./site/home.tsx";
import { preferences } from "./site/preferences.tsx";
import { site } from "./site/site.tsx";
import type { World } from "./world.ts";

/** Builds the app on a world: the middleware that every request passes, then the site's map. */
export function createApp(world: World): Hono<Env> {
  const app = new Hono<Env>({ strict: false });

  app.use(provide(world), safetyHeaders, markAsOurs, noStore, compress);
  // The viewer comes before the guards, because a refusal is drawn in the viewer's language.
  app.use(detectLanguage, describeViewer);
  app.use(rateLimit("requests"), sameOrigin, identifyFrame, identifyPlayer);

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
  app.route("/assignments", assignments);
  app.route("/join", joining);
  app.route("/embed", embed);
  app.route("/me", me);
  app.route("/preferences", preferences);
  app.route("/static", files);

  app.notFound((c) => answerError(nothingHere(), c));
  app.onError(answerError);
  return app;
}
