import { Hono } from "hono";
import { isDeckId } from "@/decks/deck.ts";
import { type Profile, profileOf } from "@/features/account/profiles.ts";
import { classesOf } from "@/features/classes/class_records.ts";
import { mostUrgentFor } from "@/features/classes/to_do.ts";
import { streakOn } from "@/features/daily/daily.ts";
import { dailyGame } from "@/features/daily/daily_games.ts";
import { readDeck } from "@/features/decks/records.ts";
import { orderOf } from "@/features/games/order.ts";
import { isWorthResuming, type PlayerView, playerView } from "@/features/games/player_view.ts";
import { unfinishedGames } from "@/features/games/records.ts";
import { isExercise } from "@/features/games/stored_game.ts";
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

const GAMES_SEARCHED = 4;
const MAX_STEPS_PER_TYPE = 2;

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
  const deck = favourites.gentle?.options.deck ?? "";
  const gentleDeck = isDeckId(deck) ? await readDeck(store, deck) : undefined;
  return c.html(<HomePage {...{ viewer, toDo, favourites, gentleDeck, habits }} />);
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
  const [games, assignment, learning, taught] = await Promise.all([
    gamesToResume(c, profile),
    mostUrgentFor(store, player, member),
    learntDecks(c),
    member ? [] : classesOf(store, player),
  ]);
  const due = learning.filter(({ summary, now }) => hasWork(summary!, now));
  const begun = games.filter(isWorthResuming);
  return {
    // A game that has been begun is preferred to a later one that was only dealt.
    game: begun[0] ?? games[0],
    hasMoreGames: begun.length > 1,
    assignment,
    dueDecks: due.slice(0, MAX_STEPS_PER_TYPE),
    ownClass: member?.class,
    taught: taught.slice(0, MAX_STEPS_PER_TYPE),
  };
}

// A round is reached by its assignment or its deck. On a shared device it may be another pupil's.
async function gamesToResume(c: Ctx, { hiddenUpTo = "" }: Profile): Promise<PlayerView[]> {
  const { deps: { store, clock }, player } = c.var;
  return (await unfinishedGames(store, player, GAMES_SEARCHED, (game) => !isExercise(game)))
    .filter((game) => orderOf(game) > hiddenUpTo)
    .map((game) => playerView(game, player, clock.now()));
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
