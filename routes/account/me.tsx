import { Hono } from "hono";
import { profileOf, renewProfile } from "@/features/account/profiles.ts";
import { hasKey, removeDevice, removeOtherDevices } from "@/features/account/sign_in.ts";
import { challengesOf } from "@/features/challenges/entering.ts";
import { streakOn } from "@/features/daily/daily.ts";
import { decksOf } from "@/features/decks/deck_index.ts";
import { historyOf } from "@/features/games/history.ts";
import { playerView } from "@/features/games/player_view.ts";
import { unfinishedGames } from "@/features/games/records.ts";
import { exportPlayer } from "@/features/personal_data.ts";
import { dayOf } from "@/lib/days.ts";
import { attachment, seeOther } from "@/routes/answers.ts";
import { shelf } from "@/routes/decks/shelf.tsx";
import type { Env } from "@/routes/env.ts";
import { signMemberOut } from "@/routes/middleware/member.ts";
import { deviceOf, signOut } from "@/routes/middleware/player.ts";
import { rateLimit } from "@/routes/middleware/rate_limit.ts";
import { DevicePage } from "@/views/account/device.tsx";
import { MePage } from "@/views/account/me.tsx";
import { to } from "@/views/addresses.ts";
import { keys } from "./keys.tsx";
import { links } from "./links.tsx";

const PAGE = 20;
const MAX_RESUMED = 20;
const SEARCHED_FOR_THE_CHART = 100;

/** A player's own games, decks, devices and data. */
export const me: Hono<Env> = new Hono<Env>();

me.get("/", async (c) => {
  const { deps: { store, clock }, player, viewer } = c.var;
  const [profile, unfinished, decks, entered, history, { played: recent }] = await Promise.all([
    profileOf(store, player),
    unfinishedGames(store, player, MAX_RESUMED),
    decksOf(store, player),
    challengesOf(store, player),
    historyOf(store, player, PAGE, c.req.query("before")),
    historyOf(store, player, SEARCHED_FOR_THE_CHART),
    renewProfile(store, player),
  ]);
  const games = unfinished.map((game) => playerView(game, player, clock.now()));
  const [bests, streak] = [profile.bests, streakOn(profile.streak, dayOf(clock.now()))];
  const challenges = entered.slice(0, PAGE).map(({ challenge }) => challenge);
  const own = { games, decks, history, recent, bests, streak, challenges };
  return c.html(<MePage viewer={viewer} erased={c.req.query("erased") !== undefined} {...own} />);
});

me.get("/device", async (c) => {
  const { deps: { store }, player, member, viewer } = c.var;
  const hasRecoveryKey = await hasKey(store, player);
  const othersSignedOut = c.req.query("alone") !== undefined;
  return c.html(
    <DevicePage {...{ viewer, hasRecoveryKey, othersSignedOut }} isMember={!!member} />,
  );
});

me.get("/data.json", rateLimit("decks"), (c) => {
  const { deps: { store }, player = "nobody" } = c.var;
  const json = ReadableStream.from(exportPlayer(store, player)).pipeThrough(
    new TextEncoderStream(),
  );
  // This tells `compress` to leave the stream alone, which it would otherwise read whole.
  c.header("Transfer-Encoding", "chunked");
  return c.body(json, 200, attachment("flipside.json", "application/json"));
});

me.post("/deletion", async (c) => {
  const player = c.get("player");
  if (player) await c.get("instance").jobs.start("erase-player", player);
  signOut(c);
  signMemberOut(c);
  return seeOther(c, to.me({ erased: true }));
});

me.post("/sign-out", async (c) => {
  const { deps: { store }, player } = c.var;
  if (player) await removeDevice(store, player, deviceOf(c));
  signOut(c);
  signMemberOut(c);
  return seeOther(c, to.home);
});

me.post("/devices/deletion", async (c) => {
  const { deps: { store }, player } = c.var;
  if (player) await removeOtherDevices(store, player, deviceOf(c));
  return seeOther(c, to.myDevice({ alone: true }));
});

me.route("/decks", shelf);
me.route("/links", links);
me.route("/", keys);
