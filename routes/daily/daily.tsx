import { Hono } from "hono";
import { profileOf } from "@/features/account/profiles.ts";
import { scheduledDeck, streakOn } from "@/features/daily/daily.ts";
import { addPastDaily, dailyGame, enterDaily } from "@/features/daily/daily_games.ts";
import { deckOfDay, resultsOfDay } from "@/features/daily/records.ts";
import { playerView } from "@/features/games/player_view.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { isDecided } from "@/game/table.ts";
import { dayOf, isDay } from "@/lib/days.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { readPlayerName } from "@/routes/fields.ts";
import { dealChosen } from "@/routes/games/deal.ts";
import { idFor } from "@/routes/idempotency.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { Refusal } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import { DailyPage, type Rank } from "@/views/daily/daily.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";

const SHOWN = 50;

/** Today's deal, each day's ranking, and a past day's deal to play for fun. */
export const daily: Hono<Env> = new Hono<Env>();

daily.get("/", async (c) => c.html(await dailyPage(c)));

daily.get("/:day", async (c) => c.html(await dailyPage(c)));

daily.post("/", ifRefused(dailyPage), form(readPlayerName), limitCreation("starts"), async (c) => {
  const { deps: { store, clock }, player } = c.var;
  const name = c.req.valid("form").name ?? (await profileOf(store, player)).name ?? "";
  const today = dayOf(clock.now());
  const fresh = await dealChosen(c, { mode: "classic", deck: scheduledDeck(today), names: [name] });
  return seeOther(c, to.game(await enterDaily(store, today, fresh)));
});

daily.post("/:day", form(() => ({})), limitCreation("starts"), async (c) => {
  const { deps: { store, clock }, player } = c.var;
  const day = dayIn(c);
  if (day === dayOf(clock.now())) return seeOther(c, to.daily);
  // A ranked game of that day still counts, so its player must not see the same cards elsewhere.
  const ranked = await dailyGame(store, day, player);
  if (ranked && !isDecided(ranked)) return seeOther(c, to.game(ranked.id));
  const fresh = await dealChosen(c, { mode: "classic", deck: scheduledDeck(day), names: [] });
  const id = idFor(c, `daily ${day} ${fresh.host}`, fresh.id.length);
  await addPastDaily(store, day, { ...fresh, id });
  return seeOther(c, to.game(id));
});

// Returns the day in the path, or today if there is none.
function dayIn(c: Ctx): string {
  const today = dayOf(c.get("deps").clock.now());
  const day = c.req.param("day") ?? today;
  if (!isDay(day) || day > today) throw new Refusal(404, "problems.noSuchDay");
  return day;
}

async function dailyPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store, clock }, player, viewer } = c.var;
  const [day, today] = [dayIn(c), dayOf(clock.now())];
  const [profile, game, deck] = await Promise.all([
    profileOf(store, player),
    dailyGame(store, day, player),
    deckOfDay(store, day),
  ]);
  const own = game && playerView(game, player, clock.now());
  const ranking = await rankingOf(c, day, own?.result?.cleared ? game : undefined);
  const [name, streak] = [typed?.get("name") ?? profile.name, streakOn(profile.streak, today)];
  return <DailyPage {...{ viewer, day, today, deck, own, ranking, name, streak, problem }} />;
}

// The best of the day, and below them the viewer's own line if it is not among them.
async function rankingOf(c: Ctx, day: string, cleared?: StoredGame): Promise<Rank[]> {
  const { deps: { store }, instance: { rankings }, player } = c.var;
  const lines = (await resultsOfDay(store, day, SHOWN)).map((line, at) => ({
    ...line,
    rank: at + 1,
  }));
  const isShown = lines.some((line) => line.player === player);
  const own = !isShown && cleared && player && await rankings.of(cleared, player);
  if (own) lines.push({ ...own, rank: Math.max(own.rank, lines.length + 1) });
  return lines.map(({ player: whose, ...line }) => ({ ...line, mine: whose === player }));
}
