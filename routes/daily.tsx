import { GAME_LIMITS } from "../game/options.ts";
import { dayOf, streakOn } from "../game/days.ts";
import { sight } from "../game/sight.ts";
import { dailyGame, enterDaily } from "../store/daily.ts";
import { DAILY_RESULTS } from "../store/kinds.ts";
import { profileOf } from "../store/profiles.ts";
import { DailyPage } from "../views/daily/daily.tsx";
import type { Html } from "../views/html.ts";
import type { Problem } from "../views/viewer.ts";
import { dealChosen } from "./dealer.ts";
import { line } from "./forms/fields.ts";
import { html, seeOther } from "./http/answer.ts";
import { readForm } from "./http/body.ts";
import { keepingForm } from "./http/failure.tsx";
import type { Routes, Visit } from "./http/visit.ts";

const SHOWN = 50;
const SEARCHED_FOR_OWN_RANK = 2000;

/** Today's deal and its table. */
export const dailyRoutes: Routes = {
  "GET /daily": async (visit) => html(visit, await dailyView(visit)),
  "POST /daily": enter,
};

async function enter(visit: Visit): Promise<Response> {
  const { store, clock } = visit.world;
  const typed = (await readForm(visit.request)).get("name") ?? undefined;
  return keepingForm(visit, async () => {
    const name = line(
      typed ?? (await profileOf(store, visit.player)).name,
      "name",
      GAME_LIMITS.name,
    );
    const fresh = await dealChosen(visit, { mode: "classic", names: [name] });
    return seeOther(visit, `/games/${await enterDaily(store, dayOf(clock.now()), fresh)}`);
  }, (problem) => dailyView(visit, typed, problem));
}

async function dailyView(visit: Visit, typed?: string, problem?: Problem): Promise<Html> {
  const { world: { store, clock }, player, viewer } = visit;
  const day = dayOf(clock.now());
  const [profile, game] = await Promise.all([
    profileOf(store, player),
    dailyGame(store, day, player),
  ]);
  const own = game && sight(game, player, clock.now());
  const limit = own?.result?.cleared ? SEARCHED_FOR_OWN_RANK : SHOWN;
  const ranking = (await store.list(DAILY_RESULTS, [day], { limit }))
    .map(({ value }, index) => ({
      rank: index + 1,
      name: value.name,
      turns: value.turns,
      milliseconds: value.milliseconds,
      mine: value.player === player,
    }))
    .filter(({ rank, mine }) => rank <= SHOWN || mine);
  const [name, streak] = [typed ?? profile.name, streakOn(profile.streak, day)];
  return <DailyPage {...{ viewer, day, own, ranking, name, streak, problem }} />;
}
