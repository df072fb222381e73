import { dayOf, streakOn } from "../game/days.ts";
import { shelfOf } from "../store/decks.ts";
import { PERFORMANCES, PROFILES } from "../store/kinds.ts";
import { erasePlayer } from "../store/personal.ts";
import { profileOf } from "../store/profiles.ts";
import { takeout } from "../store/takeout.ts";
import { type History, MePage } from "../views/me/me.tsx";
import { resumable } from "./access.ts";
import { answer, download, html, seeOther } from "./http/answer.ts";
import { setPlayerCookie } from "./http/identity.ts";
import { countAgainst } from "./http/rate.ts";
import { queryOf, type Routes, type Visit } from "./http/visit.ts";

const PAGE = 20;
const MOST_RESUMED = 20;
const SEARCHED_FOR_THE_CHART = 100;

/** A player's own games, records and data. */
export const meRoutes: Routes = {
  "GET /me": show,
  "GET /me/data.json": sendData,
  "POST /me/deletion": erase,
};

async function show(visit: Visit): Promise<Response> {
  const { world: { store, clock }, player, viewer } = visit;
  const before = queryOf(visit).get("before")?.match(/^\d{14}-[0-9a-z]{1,40}$/)?.[0];
  const [profile, games, decks, history, recent] = await Promise.all([
    profileOf(store, player),
    resumable(visit, MOST_RESUMED),
    shelfOf(store, player),
    historyOf(visit, PAGE, before),
    historyOf(visit, SEARCHED_FOR_THE_CHART),
    player && store.renew(PROFILES, [player]),
  ]);
  const streak = streakOn(profile.streak, dayOf(clock.now()));
  const erased = queryOf(visit).has("erased");
  const records = { bests: profile.bests, recent: recent.played, streak };
  return html(visit, <MePage {...{ viewer, games, decks, history, erased, ...records }} />);
}

async function historyOf(
  { world, player }: Visit,
  size: number,
  before?: string,
): Promise<History> {
  if (!player) return { played: [] };
  const range = { limit: size + 1, reverse: true, after: before ? [player, before] : undefined };
  const listed = await world.store.list(PERFORMANCES, [player], range);
  const played = listed.slice(0, size).map(({ value }) => value);
  return { played, before, older: listed.length > size ? listed[size - 1].ids[1] : undefined };
}

function sendData(visit: Visit): Response {
  countAgainst(visit, "decks");
  const pieces = ReadableStream.from(takeout(visit.world.store, visit.player ?? "nobody"));
  const body = pieces.pipeThrough(new TextEncoderStream());
  return answer(visit, body, download("flipside.json", "application/json"));
}

async function erase(visit: Visit): Promise<Response> {
  if (visit.player) await erasePlayer(visit.world.store, visit.player);
  setPlayerCookie(visit, "");
  return seeOther(visit, "/me?erased");
}
