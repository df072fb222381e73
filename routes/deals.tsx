import { distinctPairs } from "../game/deal.ts";
import type { Game } from "../game/game.ts";
import { defaultOptions } from "../game/modes.ts";
import { newGame } from "../game/new_game.ts";
import { GAME_LIMITS } from "../game/options.ts";
import { firstSeats } from "../game/seats.ts";
import { type Choices, resolveOptions } from "../game/setup.ts";
import { pairsToDeal, shelfOf } from "../store/decks.ts";
import { addGame } from "../store/games.ts";
import { changeProfile, profileOf } from "../store/profiles.ts";
import { SETUP_FIELDS, SetupForm, SetupPage } from "../views/pages/setup.tsx";
import type { Html } from "../views/jsx.ts";
import type { Problem } from "../views/viewer.ts";
import { clashRefusal, readSetup, unknownDeck } from "./forms/setup.ts";
import { html, seeOther } from "./http/answer.ts";
import { readForm } from "./http/body.ts";
import { keepingForm } from "./http/failure.tsx";
import { enrol } from "./http/identity.ts";
import { countAgainst } from "./http/rate.ts";
import { queryOf, type Routes, type Visit } from "./http/visit.ts";

/** The set-up form, and dealing a game from it. */
export const dealRoutes: Routes = {
  "GET /new": showSetup,
  "POST /games": create,
};

/** Deals a game by the choices, for the visit's player, without storing it. */
export async function dealChosen(visit: Visit, choices: Choices): Promise<Game> {
  countAgainst(visit, "starts");
  const { store, clock, random } = visit.world;
  const deck = await pairsToDeal(store, choices.deck ?? defaultOptions(choices.mode).deck);
  if (!deck) throw unknownDeck();
  const options = resolveOptions(choices, distinctPairs(deck, GAME_LIMITS.pairs + 1).length);
  if ("clash" in options) throw clashRefusal(options);
  const host = await enrol(visit);
  const seats = firstSeats(options, host, choices.names);
  const game = newGame({ options, host, seats, starter: 0, deck }, clock.now(), random);
  return (choices.pairs ?? 0) > GAME_LIMITS.pairs ? { ...game, capped: true } : game;
}

async function showSetup(visit: Visit): Promise<Response> {
  const query = queryOf(visit);
  const { setup } = await profileOf(visit.world.store, visit.player);
  const fields = query.size > 0 ? filledIn(query) : setup ?? { mode: "custom" };
  return html(visit, await setupView(visit, fields, undefined, query.has("share")));
}

async function create(visit: Visit): Promise<Response> {
  const form = await readForm(visit.request);
  return keepingForm(visit, async () => {
    const game = await dealChosen(visit, readSetup(form));
    await visit.world.store.change(async (draft) => {
      addGame(draft, game);
      if (form.has("remember")) {
        await changeProfile(draft, game.host, () => ({ setup: filledIn(form) }));
      }
    });
    return seeOther(visit, `/games/${game.id}`);
  }, (problem) => setupView(visit, filledIn(form), problem));
}

async function setupView(
  visit: Visit,
  fields: Record<string, string>,
  problem?: Problem,
  sharing?: boolean,
): Promise<Html> {
  const decks = await shelfOf(visit.world.store, visit.player);
  const View = visit.fragment ? SetupForm : SetupPage;
  return <View viewer={visit.viewer} {...{ fields, problem, decks, sharing }} />;
}

function filledIn(form: URLSearchParams): Record<string, string> {
  const typed = SETUP_FIELDS.map((name) => [name, form.get(name) ?? ""]);
  return Object.fromEntries(typed.filter(([, value]) => value !== ""));
}
