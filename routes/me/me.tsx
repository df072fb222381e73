import { Hono } from "hono";
import { dayOf, streakOn } from "../../game/days.ts";
import { sight } from "../../game/sight.ts";
import { challengesOf } from "../../store/challenges.ts";
import { erasePlayer } from "../../store/personal.ts";
import { assignmentsOf } from "../../store/records/assignments.ts";
import { unfinishedGames } from "../../store/records/games.ts";
import { hasKey } from "../../store/records/keys.ts";
import { historyOf } from "../../store/records/performances.ts";
import { keepProfile, profileOf } from "../../store/records/profiles.ts";
import { shelfOf } from "../../store/records/shelves.ts";
import { takeout } from "../../store/takeout.ts";
import { to } from "../../views/addresses.ts";
import { MePage } from "../../views/me/me.tsx";
import { attachment, seeOther } from "../answers.ts";
import type { Env } from "../env.ts";
import { signOut } from "../middleware/player.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { keys } from "./keys.tsx";
import { links } from "./links.tsx";

const PAGE = 20;
const MOST_RESUMED = 20;
const SEARCHED_FOR_THE_CHART = 100;

/** A player's own games, records and data. */
export const me: Hono<Env> = new Hono<Env>();

me.get("/", async (c) => {
  const { world: { store, clock }, player, viewer } = c.var;
  const [profile, unfinished, decks, history, { played: recent }] = await Promise.all([
    profileOf(store, player),
    unfinishedGames(store, player, MOST_RESUMED),
    shelfOf(store, player),
    historyOf(store, player, PAGE, c.req.query("before")),
    historyOf(store, player, SEARCHED_FOR_THE_CHART),
    keepProfile(store, player),
  ]);
  const games = unfinished.map((game) => sight(game, player, clock.now()));
  const [bests, streak] = [profile.bests, streakOn(profile.streak, dayOf(clock.now()))];
  const erased = c.req.query("erased") !== undefined;
  const [set, joined, keyed, entered] = await Promise.all([
    assignmentsOf(store, player, "teacher"),
    assignmentsOf(store, player, "pupil"),
    hasKey(store, player),
    challengesOf(store, player),
  ]);
  const challenges = entered.slice(0, PAGE).map(({ challenge }) => challenge);
  const own = { games, decks, history, recent, bests, streak, set, joined, keyed, challenges };
  return c.html(<MePage viewer={viewer} erased={erased} {...own} />);
});

me.get("/data.json", rateLimit("decks"), (c) => {
  const { world: { store }, player = "nobody" } = c.var;
  const json = ReadableStream.from(takeout(store, player)).pipeThrough(new TextEncoderStream());
  // This tells `compress` to leave the stream alone, which it would otherwise read whole.
  c.header("Transfer-Encoding", "chunked");
  return c.body(json, 200, attachment("flipside.json", "application/json"));
});

me.post("/deletion", async (c) => {
  const { world: { store }, player } = c.var;
  if (player) await erasePlayer(store, player);
  signOut(c);
  return seeOther(c, to.me({ erased: true }));
});

me.route("/links", links);
me.route("/", keys);
