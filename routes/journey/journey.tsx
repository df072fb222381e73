import { Hono } from "hono";
import { storeGame } from "@/features/games/records.ts";
import { JOURNEY, levelOptions } from "@/features/journey/levels.ts";
import { journeyOf } from "@/features/journey/records.ts";
import { isOpen, nextLevel, type Stars } from "@/features/journey/stars.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { plain, readWhole } from "@/routes/fields.ts";
import { dealChosen } from "@/routes/games/deal.ts";
import { idFor } from "@/routes/idempotency.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { Refusal } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { JourneyPage } from "@/views/journey/page.tsx";
import type { Problem } from "@/views/viewer.ts";

/** The map of levels, and dealing one. */
export const journey: Hono<Env> = new Hono<Env>();

journey.get("/", async (c) => c.html(await journeyPage(c)));

journey.post("/", ifRefused(journeyPage), form(readLevel), limitCreation("starts"), async (c) => {
  const { deps: { store }, player } = c.var;
  const { level } = c.req.valid("form");
  const stars = await journeyOf(store, player);
  if (!isOpen(stars, level)) throw lockedLevel(stars, level);
  const dealt = await dealChosen(c, { ...levelOptions(level), names: [] });
  const id = idFor(c, `level ${level} ${dealt.host}`, dealt.id.length);
  await storeGame(store, { ...dealt, id, journey: level });
  return seeOther(c, to.game(id));
});

// A number that is no level is refused like a locked level. Anything else is an invalid form.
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
  const { deps: { store }, player, viewer } = c.var;
  return <JourneyPage viewer={viewer} stars={await journeyOf(store, player)} problem={problem} />;
}
