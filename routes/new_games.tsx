import { presetOf } from "../game/modes.ts";
import { shelfOf } from "../store/decks.ts";
import { addGame } from "../store/games.ts";
import { changeProfile, profileOf } from "../store/profiles.ts";
import { type Mode, MODES } from "../game/options.ts";
import { SETUP_FIELDS } from "../game/setup.ts";
import { SetupPage } from "../views/games/setup.tsx";
import type { Html } from "../views/html.ts";
import type { Problem } from "../views/viewer.ts";
import { dealChosen } from "./dealer.ts";
import { readSetup } from "./forms/setup.ts";
import { html, seeOther } from "./http/answer.ts";
import { readForm } from "./http/body.ts";
import { keepingForm } from "./http/failure.tsx";
import { queryOf, type Routes, type Visit } from "./http/visit.ts";

/** The set-up form, and dealing a game from it. */
export const newGameRoutes: Routes = {
  "GET /new": showSetup,
  "POST /games": create,
};

async function showSetup(visit: Visit): Promise<Response> {
  const query = queryOf(visit);
  const { setup } = await profileOf(visit.world.store, visit.player);
  const fields = query.size > 0 ? filledIn(query) : setup ?? { mode: "custom" };
  // htmx asks when the mode is changed, and a size that was meant for another must not linger.
  if (visit.viewer.fragment && query.size && !presetOf(modeIn(fields)).labelled) delete fields.size;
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
  return (
    <SetupPage
      viewer={visit.viewer}
      mode={modeIn(fields)}
      {...{ fields, problem, decks, sharing }}
    />
  );
}

function filledIn(form: URLSearchParams): Record<string, string> {
  const typed = SETUP_FIELDS.map((name) => [name, form.get(name) ?? ""]);
  return Object.fromEntries(typed.filter(([, value]) => value !== ""));
}

function modeIn(fields: Record<string, string>): Mode {
  return MODES.find((mode) => mode === fields.mode?.trim().toLowerCase()) ?? "classic";
}
