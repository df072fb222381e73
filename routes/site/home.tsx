import { Hono } from "hono";
import { dayOf, streakOn } from "../../game/days.ts";
import { isWorthResuming, sight } from "../../game/sight.ts";
import { isDecided } from "../../game/table.ts";
import { dailyGame } from "../../store/records/daily_games.ts";
import { unfinishedGames } from "../../store/records/games.ts";
import { journeyOf } from "../../store/records/journeys.ts";
import { type Profile, profileOf } from "../../store/records/profiles.ts";
import type { FavouriteSetups } from "../../views/site/family.tsx";
import type { Habits } from "../../views/site/habits.tsx";
import { HomePage } from "../../views/site/home.tsx";
import type { Ctx, Env } from "../env.ts";
import { drafted } from "../games/setup_draft.ts";

const RESUMED_AT_HOME = 3;

/** The home page, with what this player can go back to. */
export const home: Hono<Env> = new Hono<Env>();

home.get("/", async (c) => {
  const { world: { store, clock }, viewer, player } = c.var;
  const [unfinished, profile] = await Promise.all([
    unfinishedGames(store, player, RESUMED_AT_HOME),
    profileOf(store, player),
  ]);
  const games = unfinished.map((game) => sight(game, player, clock.now()))
    .filter((seen, index) => index === 0 || isWorthResuming(seen));
  const [favourites, habits] = await Promise.all([favouritesOf(c, profile), habitsOf(c, profile)]);
  return c.html(<HomePage {...{ viewer, games, favourites, habits }} />);
});

async function habitsOf(c: Ctx, { streak }: Profile): Promise<Habits> {
  const { world: { store, clock }, player } = c.var;
  const today = dayOf(clock.now());
  const [stars, daily] = await Promise.all([
    journeyOf(store, player),
    dailyGame(store, today, player),
  ]);
  return { stars, streak: streakOn(streak, today), dailyDone: !!daily && isDecided(daily) };
}

// Each is settled afresh, since its deck may have shrunk or gone.
async function favouritesOf(c: Ctx, { favourites = {} }: Profile): Promise<FavouriteSetups> {
  const settled = Object.entries(favourites).map(async ([name, fields]) => {
    return [name, await drafted(c.var.world.store, new URLSearchParams(fields))];
  });
  return Object.fromEntries(await Promise.all(settled));
}
