import { Hono } from "hono";
import { type Profile, profileOf } from "@/features/account/profiles.ts";
import { streakOn } from "@/features/daily/daily.ts";
import { dailyGame } from "@/features/daily/daily_games.ts";
import { isWorthResuming, playerView } from "@/features/games/player_view.ts";
import { unfinishedGames } from "@/features/games/records.ts";
import { journeyOf } from "@/features/journey/records.ts";
import { hasWork } from "@/features/learning/learning.ts";
import { isDecided } from "@/game/table.ts";
import { dayOf } from "@/lib/days.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { drafted } from "@/routes/games/setup/draft.ts";
import { learntDecks } from "@/routes/learning/learner.ts";
import type { FavouriteSetups } from "@/views/site/family.tsx";
import { HomePage } from "@/views/site/home.tsx";
import type { Habits } from "@/views/site/progress_tiles.tsx";

const RESUMED_AT_HOME = 3;

/** The home page, with what this player can go back to. */
export const home: Hono<Env> = new Hono<Env>();

home.get("/", async (c) => {
  const { deps: { store, clock }, viewer, player } = c.var;
  const [unfinished, profile] = await Promise.all([
    unfinishedGames(store, player, RESUMED_AT_HOME),
    profileOf(store, player),
  ]);
  const games = unfinished.map((game) => playerView(game, player, clock.now()))
    .filter((seen, index) => index === 0 || isWorthResuming(seen));
  const [favourites, habits] = await Promise.all([favouritesOf(c, profile), habitsOf(c, profile)]);
  const learnt = (await learntDecks(c)).filter(({ summary, now }) => hasWork(summary!, now)).slice(
    0,
    RESUMED_AT_HOME,
  );
  return c.html(
    <HomePage
      {...{ viewer, games, favourites, habits, learnt }}
      ownClass={c.get("member")?.class}
    />,
  );
});

async function habitsOf(c: Ctx, { streak }: Profile): Promise<Habits> {
  const { deps: { store, clock }, player } = c.var;
  const today = dayOf(clock.now());
  const [stars, daily] = await Promise.all([
    journeyOf(store, player),
    dailyGame(store, today, player),
  ]);
  return { stars, streak: streakOn(streak, today), dailyDone: !!daily && isDecided(daily) };
}

// Each is validated again, since its deck may have shrunk or been deleted.
async function favouritesOf(c: Ctx, { favourites = {} }: Profile): Promise<FavouriteSetups> {
  const settled = Object.entries(favourites).map(async ([name, fields]) => {
    return [name, await drafted(c.get("deps").store, new URLSearchParams(fields))];
  });
  return Object.fromEntries(await Promise.all(settled));
}
