import { Hono } from "hono";
import { isOpen, nextLevel, type Stars } from "../../game/journey/journey.ts";
import { JOURNEY, levelOptions } from "../../game/journey/levels.ts";
import { storeGame } from "../../store/records/games.ts";
import { journeyOf } from "../../store/records/journeys.ts";
import { to } from "../../views/addresses.ts";
import type { Html } from "../../views/html.ts";
import { JourneyPage } from "../../views/journey/page.tsx";
import type { Problem } from "../../views/viewer.ts";
import { seeOther } from "../answers.ts";
import type { Ctx, Env } from "../env.ts";
import { plain, readWhole } from "../fields.ts";
import { dealChosen } from "../games/deal.ts";
import { ifRefused } from "../middleware/errors.tsx";
import { form } from "../middleware/form.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { idFor } from "../press.ts";
import { Refusal } from "../refusal.ts";

/** The map of levels, and dealing one. */
export const journey: Hono<Env> = new Hono<Env>();

journey.get("/", async (c) => c.html(await journeyPage(c)));

journey.post("/", ifRefused(journeyPage), form(readLevel), rateLimit("starts"), async (c) => {
  const { world: { store }, player } = c.var;
  const { level } = c.req.valid("form");
  const stars = await journeyOf(store, player);
  if (!isOpen(stars, level)) throw lockedLevel(stars, level);
  const dealt = await dealChosen(c, { ...levelOptions(level), names: [] });
  const id = idFor(c, `level ${level} ${dealt.host}`, dealt.id.length);
  await storeGame(store, { ...dealt, id, journey: level });
  return seeOther(c, to.game(id));
});

// A number that names no level is refused as a locked one is, and anything else as a faulty form.
function readLevel(fields: URLSearchParams): { level: number } {
  const typed = plain(fields.get("level")) ?? "";
  const named = /^-?\d+$/.test(typed) ? Number(typed) : undefined;
  const level = named ?? readWhole(typed, "journeyLevel", [1, JOURNEY.length]);
  if (level !== undefined && JOURNEY[level - 1]) return { level };
  const status = level === undefined ? 422 : 403;
  throw new Refusal(status, (t) => t("problems.noSuchLevel", { most: JOURNEY.length }));
}

function lockedLevel(stars: Stars, level: number): Refusal {
  return new Refusal(403, (t) => t("problems.lockedLevel", { level, next: nextLevel(stars)! }));
}

async function journeyPage(c: Ctx, _typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { world: { store }, player, viewer } = c.var;
  return <JourneyPage viewer={viewer} stars={await journeyOf(store, player)} problem={problem} />;
}
