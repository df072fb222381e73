import { Hono } from "hono";
import { type Profile, profileOf } from "@/features/account/profiles.ts";
import { classesOf } from "@/features/classes/class_records.ts";
import { mostUrgentFor } from "@/features/classes/to_do.ts";
import { streakOn } from "@/features/daily/daily.ts";
import { dailyGame } from "@/features/daily/daily_games.ts";
import { orderOf } from "@/features/games/order.ts";
import { isWorthResuming, type PlayerView, playerView } from "@/features/games/player_view.ts";
import { unfinishedGames } from "@/features/games/records.ts";
import { journeyOf } from "@/features/journey/records.ts";
import { hasWork } from "@/features/learning/learning.ts";
import { isDecided } from "@/game/table.ts";
import { dayOf } from "@/lib/days.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { drafted } from "@/routes/games/setup/draft.ts";
import { learntDecks } from "@/routes/learning/learner.ts";
import { AUDIENCES, to } from "@/views/addresses.ts";
import { AudiencePage } from "@/views/site/audience.tsx";
import type { FavouriteSetups } from "@/views/site/family.tsx";
import { HomePage } from "@/views/site/home.tsx";
import type { ToDo } from "@/views/site/next_steps.tsx";
import type { Habits } from "@/views/site/progress_tiles.tsx";

const GAMES_SEARCHED = 3;
const MAX_OF_A_KIND = 2;

/** The home page, and the pages that it leads to for each kind of player. */
export const home: Hono<Env> = new Hono<Env>();

home.get("/", async (c) => {
  const { deps: { store }, viewer, player } = c.var;
  const profile = await profileOf(store, player);
  const [toDo, favourites, habits] = await Promise.all([
    toDoOf(c, profile),
    favouritesOf(c, profile),
    habitsOf(c, profile),
  ]);
  return c.html(<HomePage {...{ viewer, toDo, favourites, habits }} />);
});

for (const audience of AUDIENCES) {
  home.get(to.audience(audience), async (c) => {
    const { deps: { store }, viewer, player } = c.var;
    const profile = await profileOf(store, player);
    const [favourites, habits] = await Promise.all([
      favouritesOf(c, profile),
      habitsOf(c, profile),
    ]);
    return c.html(<AudiencePage {...{ viewer, audience, favourites, habits }} />);
  });
}

async function toDoOf(c: Ctx, profile: Profile): Promise<ToDo> {
  const { deps: { store }, player, member } = c.var;
  const [game, homework, learning, taught] = await Promise.all([
    gameToResume(c, profile),
    mostUrgentFor(store, player, member),
    learntDecks(c),
    member ? [] : classesOf(store, player),
  ]);
  const due = learning.filter(({ summary, now }) => hasWork(summary!, now));
  return {
    game,
    // Its round is already offered as the game to resume.
    homework: homework?.id === game?.round?.assignment ? undefined : homework,
    learnt: due.slice(0, MAX_OF_A_KIND),
    ownClass: member?.class,
    taught: taught.slice(0, MAX_OF_A_KIND),
  };
}

// A game that has been begun is preferred to a later one that was only dealt.
async function gameToResume(c: Ctx, { dismissed = "" }: Profile): Promise<PlayerView | undefined> {
  const { deps: { store, clock }, player } = c.var;
  const games = (await unfinishedGames(store, player, GAMES_SEARCHED))
    .filter((game) => orderOf(game) > dismissed)
    .map((game) => playerView(game, player, clock.now()));
  return games.find(isWorthResuming) ?? games[0];
}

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
